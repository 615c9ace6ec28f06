"""Games between four bots. It also runs inside Pyodide, so it needs the standard library alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import quantiles
from time import perf_counter

from base.env import Env
from bots.codenames import think
from bots.thought import finish
from bots.words import Lexicon
from engine.codenames import room as rooms
from engine.codenames.actions import Action, AddBot, GiveClue, Start, Watch
from engine.codenames.cards import BOARD_SIZE, Team
from engine.codenames.players import Company, Style
from engine.codenames.view import Permit, Playing, View

HOST = "host"
TIMED_GAMES = 20


@dataclass(frozen=True)
class Move:
    """`game` is what the bot saw, and `slices` the seconds of each stretch of its thought."""

    game: Playing
    action: Action
    slices: list[float]


def _table_of_bots(words: Sequence[str], style: Style, env: Env) -> rooms.Room:
    room = rooms.gather(rooms.start(), Company((HOST,), frozenset({HOST}), frozenset(), HOST), env)
    seats = [AddBot(team, captain, style) for team in Team for captain in (True, False)]
    actions: list[Action] = [Watch(), *seats, Start(tuple(words))]
    for action in actions:
        room = rooms.apply(room, HOST, action, env)
    return room


def _timed_thought(lexicon: Lexicon, view: View, rng: Random) -> tuple[Action, list[float]]:
    moments = [perf_counter()]
    action = finish(think(lexicon, view, rng), lambda: moments.append(perf_counter()))
    assert action
    return action, [end - start for start, end in pairwise([*moments, perf_counter()])]


def play(lexicon: Lexicon, pack: Sequence[str], seed: int, style: Style = Style.CAREFUL) -> Iterator[Move]:
    env = Env(0, Random(seed))
    room = _table_of_bots(env.rng.sample(pack, BOARD_SIZE), style, env)
    while isinstance(rooms.view(room, HOST, 0).stage, Playing):
        views = (rooms.view(room, player.id, 0) for player in room.players)
        view = next(view for view in views if view.may & {Permit.GIVE_CLUE, Permit.OPEN})
        assert isinstance(view.stage, Playing)
        action, slices = _timed_thought(lexicon, view, env.rng)
        yield Move(view.stage, action, slices)
        room = rooms.apply(room, view.you.id, action, env)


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
