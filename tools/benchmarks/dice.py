"""The strength, exploitability, speed and size of the computer players of Liar's Dice.

By default the game's own engine is the referee and its plain levels are the opponents. With `--rivals`
the referee, the opponents and the best response all come from a folder of someone else's.
"""

import argparse
import importlib
import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import sqrt
from pathlib import Path
from random import Random
from typing import Protocol

from base.env import Env
from bots.liars_dice import Level, Master, strategy
from bots.liars_dice.position import Mix, Position, as_move, draw
from engine.liars_dice import match
from engine.liars_dice.bids import NextRound
from train_dice.exploit import exploitability

ROOT = Path(__file__).parents[2]
DATA = ROOT / "assets" / "bots" / "liars_dice.bin"
ENDGAMES = ((1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3))
SCORINGS = {"normal": False, "party": True}
PARTS = ("exploitability", "master", "levels", "habits", "speed")

Player = Callable[[Position], Mix]


class Referee(Protocol):
    rivals: dict[str, Player]  # weakest first

    def wins(self, hero: Player, others: Sequence[Player], games: int, party: bool, seed: int) -> int: ...

    def exploitability(self, dice: tuple[int, int], party: bool, player: Player) -> float: ...


class OwnReferee:
    def __init__(self) -> None:
        plain = (level for level in Level if level is not Level.MASTER)
        self.rivals: dict[str, Player] = {level.value: partial(strategy, level) for level in plain}

    def wins(self, hero: Player, others: Sequence[Player], games: int, party: bool, seed: int) -> int:
        env = Env(now=0, rng=Random(seed))
        return sum(winner([hero, *others], party, env) == 0 for _ in range(games))

    def exploitability(self, dice: tuple[int, int], party: bool, player: Player) -> float:
        return exploitability(dice, party, player)


class OutsideReferee:
    def __init__(self, folder: Path) -> None:
        sys.path.insert(0, str(folder))
        self._arena, self._oracle, rivals = map(importlib.import_module, ("arena", "oracle", "rivals"))
        self.rivals = {name: self._as_player(mixer) for name, mixer in rivals.MIXES.items()}

    def wins(self, hero: Player, others: Sequence[Player], games: int, party: bool, seed: int) -> int:
        first, *rest = (self._as_chooser(player) for player in (hero, *others))
        return int(self._arena.match(first, rest, games, party, seed))

    def exploitability(self, dice: tuple[int, int], party: bool, player: Player) -> float:
        game = self._oracle.make_round(dice, party)
        return float(self._oracle.exploitability(game, lambda *seen: player(Position._make((*seen, party)))))

    @staticmethod
    def _as_player(mixer: Callable[..., Mix]) -> Player:
        return lambda position: mixer(*position)

    @staticmethod
    def _as_chooser(player: Player) -> Callable[..., object]:
        return lambda *arguments: draw(player(Position._make(arguments[:-1])), arguments[-1])


def winner(players: Sequence[Player], party: bool, env: Env) -> int:
    """Plays one match and returns the seat that won it."""
    game = match.start(len(players), party, env)
    while not isinstance(game.phase, match.Over):
        if isinstance(game.phase, match.Bidding):
            seat = game.phase.turn
            mix = players[seat](Position.of(match.view(game, seat)))
            game = match.apply(game, seat, as_move(draw(mix, env.rng)), env)
        else:
            game = match.apply(game, 0, NextRound(), env)
    return game.rounds[-1].next_opener


def always_challenges(position: Position) -> Mix:
    return {None: 1.0} if position.history else strategy(Level.MEDIUM, position)


def always_adds_one(position: Position) -> Mix:
    if not position.history:
        return strategy(Level.MEDIUM, position)
    quantity, face = position.history[-1]
    return {(quantity + 1, face) if quantity < sum(position.counts) else None: 1.0}


def percent(wins: int, games: int) -> dict[str, float]:
    """A rate with its 95% Wilson interval."""
    z = 1.96
    rate, stretch = wins / games, 1 + z**2 / games
    middle = (rate + z**2 / (2 * games)) / stretch
    margin = z / stretch * sqrt(rate * (1 - rate) / games + (z / (2 * games)) ** 2)
    figures = {"won": rate, "low": middle - margin, "high": middle + margin}
    return {name: round(100 * share, 1) for name, share in figures.items()}


def browser_speed() -> object:
    """Milliseconds in Pyodide, the page's own Python, run by Node."""
    script = Path(__file__).with_name("dice_speed.mjs")
    run = subprocess.run(["node", script, ROOT], check=True, stdout=subprocess.PIPE, text=True)
    return json.loads(run.stdout)


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py dice", description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="matches for each figure")
    parser.add_argument("--seed", type=int, default=20_000)
    parser.add_argument("--rivals", type=Path, help="a folder with arena.py, oracle.py and rivals.py")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    if options.rivals and not (options.rivals / "arena.py").is_file():
        parser.error(f"there is no arena.py in {options.rivals}")

    referee: Referee = OutsideReferee(options.rivals) if options.rivals else OwnReferee()
    data = DATA.read_bytes()
    levels: dict[str, Player] = {
        level.value: partial(strategy, level, master=Master(data)) for level in Level
    }
    master = levels["master"] = lru_cache(maxsize=200_000)(levels["master"])
    figures: dict[str, object] = {"games": options.games, "seed": options.seed, "data_bytes": len(data)}

    def record(name: str, figure: object) -> None:
        figures[name] = figure
        print(name, figure, flush=True)

    def contest(name: str, hero: Player, others: Sequence[Player]) -> None:
        for scoring, party in SCORINGS.items():
            wins = referee.wins(hero, others, options.games, party, options.seed)
            record(f"{name}, {scoring}", percent(wins, options.games))

    if "exploitability" in options.only:
        for dice in ENDGAMES:
            gains = {name: referee.exploitability(dice, party, master) for name, party in SCORINGS.items()}
            record("exploitability {}v{}".format(*dice), {name: round(x, 4) for name, x in gains.items()})
    if "master" in options.only:
        for name, rival in referee.rivals.items():
            contest(f"master v {name}", master, [rival])
        for count in (2, 3):  # of the last rival, who is the strongest
            contest(f"master v {count} {name}", master, [rival] * count)
    if "levels" in options.only:
        for lower, higher in pairwise(levels):
            if f"{higher} v {lower}, party" not in figures:
                contest(f"{higher} v {lower}", levels[higher], [levels[lower]])
    if "habits" in options.only:
        contest("master v always challenges", master, [always_challenges])
        contest("master v always adds one", master, [always_adds_one])
    if "speed" in options.only:
        record("pyodide_ms", browser_speed())
    return figures
