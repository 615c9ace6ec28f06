"""Games between four bots. It also runs inside Pyodide, so it needs the standard library alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import quantiles
from time import perf_counter

from bots.codenames import think
from bots.thought import finish
from bots.words import Lexicon
from engine.codenames import game as games
from engine.codenames.actions import Action, GiveClue
from engine.codenames.actions import Move as AnyMove
from engine.codenames.cards import Team
from engine.codenames.options import Options, Style
from engine.codenames.players import Player
from engine.codenames.view import View
from engine.words.cards import BOARD_SIZE

TIMED_GAMES = 20


@dataclass(frozen=True)
class Move:
    """`game` is what the bot saw, and `slices` the seconds of each stretch of its thought."""

    game: View
    action: Action
    slices: list[float]


def _timed_thought(lexicon: Lexicon, view: View, rng: Random) -> tuple[Action, list[float]]:
    moments = [perf_counter()]
    action = finish(think(lexicon, view, rng), lambda: moments.append(perf_counter()))
    assert action
    return action, [end - start for start, end in pairwise([*moments, perf_counter()])]


def play(lexicon: Lexicon, pack: Sequence[str], seed: int, style: Style = Style.CAREFUL) -> Iterator[Move]:
    rng = Random(seed)
    bots = tuple(Player(f"{team} {leads}", team, leads, style) for team in Team for leads in (True, False))
    game = games.begin(Options(), bots, tuple(rng.sample(pack, BOARD_SIZE)), rng)
    while bot := game.thinker:
        view = game if bot.captain else games.without_key(game)
        action, slices = _timed_thought(lexicon, view, rng)
        assert isinstance(action, AnyMove)
        yield Move(view, action, slices)
        game = games.play(game, bot, action)


def timings(data: bytes, pack: Sequence[str]) -> dict[str, dict[str, float]]:
    """In milliseconds. Every game opens the lexicon anew, so a first clue pays for all the set-up."""
    seconds: dict[str, list[float]] = defaultdict(list)
    for seed in range(TIMED_GAMES):
        start = perf_counter()
        lexicon = Lexicon(data)
        seconds["open"].append(perf_counter() - start)
        for move in play(lexicon, pack, seed):
            clue = "later_clue" if move.game.past else "first_clue"
            seconds[clue if isinstance(move.action, GiveClue) else "guess"].append(sum(move.slices))
            seconds["longest_slice"].append(max(move.slices))
    cuts = {kind: quantiles(values, n=20, method="inclusive") for kind, values in seconds.items()}
    return {
        kind: {"median": round(1000 * cut[9], 1), "p95": round(1000 * cut[18], 1)}
        for kind, cut in cuts.items()
    }
