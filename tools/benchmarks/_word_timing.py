"""Times four bots through whole games. It runs inside Pyodide, on the standard library alone."""

from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter

from base.env import Env
from bots.codenames import Lexicon, think
from engine.codenames import room as rooms
from engine.codenames.actions import Action, AddBot, GiveClue, Start, Watch
from engine.codenames.cards import BOARD_SIZE, Team
from engine.codenames.players import Company, Style
from engine.codenames.view import Permit, Playing, View

ROOT = Path(__file__).parents[2]
GAMES = 20
HOST = "host"


def table_of_bots(words: list[str], env: Env) -> rooms.Room:
    room = rooms.gather(rooms.start(), Company((HOST,), frozenset({HOST}), frozenset(), HOST), env)
    seats = [AddBot(team, captain, Style.CAREFUL) for team in Team for captain in (True, False)]
    actions: list[Action] = [Watch(), *seats, Start(tuple(words))]
    for action in actions:
        room = rooms.apply(room, HOST, action, env)
    return room


def timed_thought(lexicon: Lexicon, view: View, rng: Random) -> tuple[Action, list[float]]:
    thought = think(lexicon, view, rng)
    slices: list[float] = []
    while True:
        start = perf_counter()
        try:
            next(thought)
        except StopIteration as done:
            return done.value, [*slices, perf_counter() - start]
        slices.append(perf_counter() - start)


def measure() -> dict[str, dict[str, float]]:
    """Every game opens the lexicon anew, so a first clue pays for all the set-up."""
    data = (ROOT / "assets/bots/lexicon_ru.bin").read_bytes()
    pack = [line.split("\t")[0] for line in (ROOT / "words/ru/general.tsv").read_text("utf-8").splitlines()]
    env = Env(0, Random(1))
    seconds: dict[str, list[float]] = defaultdict(list)
    for _ in range(GAMES):
        start = perf_counter()
        lexicon = Lexicon(data)
        seconds["open"].append(perf_counter() - start)
        room = table_of_bots(env.rng.sample(pack, BOARD_SIZE), env)
        while isinstance(stage := rooms.view(room, HOST, 0).stage, Playing):
            views = (rooms.view(room, player.id, 0) for player in room.players)
            view = next(view for view in views if view.may & {Permit.GIVE_CLUE, Permit.OPEN})
            action, slices = timed_thought(lexicon, view, env.rng)
            kind = (
                "guess" if not isinstance(action, GiveClue) else "later_clue" if stage.past else "first_clue"
            )
            seconds[kind].append(sum(slices))
            seconds["longest_slice"].append(max(slices))
            room = rooms.apply(room, view.you.id, action, env)
    cuts = {kind: quantiles(values, n=20, method="inclusive") for kind, values in seconds.items()}
    return {
        kind: {"median": round(1000 * cut[9], 1), "p95": round(1000 * cut[18], 1)}
        for kind, cut in cuts.items()
    }
