"""The strength, exploitability, speed and size of the computer players of Liar's Dice.

The game's own engine is the referee, and its plain levels are the opponents. With `--rivals` those
opponents and the best response come from a folder of someone else's.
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

from base.env import Env
from benchmarks._dice_rivals import TRICKS, Player, always_adds_one, always_challenges, forgetful
from bots.liars_dice import Level, Master, strategy
from bots.liars_dice.position import Mix, Position, as_move, draw
from engine.liars_dice import match
from engine.liars_dice.bids import NextRound
from train_dice import hunt, packing
from train_dice.exploit import exploitability

ROOT = Path(__file__).parents[2]
DATA = ROOT / "assets" / "bots" / "liars_dice.bin"
ENDGAMES = ((1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3))
SCORINGS = {"normal": False, "party": True}
PARTS = ("exploitability", "master", "tricks", "hunter", "levels", "habits", "speed")

Strategy = Callable[[Position], Mix]


class Outside:
    """The opponents and the best response in a folder of someone else's."""

    def __init__(self, folder: Path) -> None:
        sys.path.insert(0, str(folder))
        self._oracle, rivals = map(importlib.import_module, ("oracle", "rivals"))
        self.rivals = {name: self._as_player(mixer) for name, mixer in rivals.MIXES.items()}

    def exploitability(self, dice: tuple[int, int], party: bool, strategy: Strategy) -> float:
        game = self._oracle.make_round(dice, party)
        return float(
            self._oracle.exploitability(game, lambda *seen: strategy(Position._make((*seen, party))))
        )

    @staticmethod
    def _as_player(mixer: Callable[..., Mix]) -> Player:
        return lambda view: mixer(*Position.of(view))


def wins(hero: Player, others: Sequence[Player], games: int, party: bool, seed: int) -> int:
    env = Env(now=0, rng=Random(seed))
    return sum(first_seat_wins([hero, *others], party, env) for _ in range(games))


def first_seat_wins(players: Sequence[Player], party: bool, env: Env) -> bool:
    """Plays one match for as long as the first seat is in it."""
    game = match.start(len(players), party, env)
    while True:
        if (seat := game.played.turn) is not None:
            mix = players[seat](match.view(game, seat))
            game = match.apply(game, seat, as_move(draw(mix, env.rng)), env)
        elif not game.played.counts[0]:
            return False
        elif game.played.decided:
            return True
        else:
            game = match.apply(game, 0, NextRound(), env)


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


class Bench:
    """Each of PARTS is a method that adds to `figures`."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.data = options, DATA.read_bytes()
        self.figures: dict[str, object] = {
            "games": options.games,
            "seed": options.seed,
            "data_bytes": len(self.data),
        }
        master = Master(self.data)
        self.adapted: Player = master.adapted
        self.base: Strategy = lru_cache(maxsize=200_000)(partial(strategy, Level.MASTER, master=master))
        plain = (level for level in Level if level is not Level.MASTER)
        self.plain = {level.value: forgetful(partial(strategy, level)) for level in plain}
        self.outside = Outside(options.rivals) if options.rivals else None

    def exploitability(self) -> None:
        gain = self.outside.exploitability if self.outside else exploitability
        for dice in ENDGAMES:
            gains = {name: round(gain(dice, party, self.base), 4) for name, party in SCORINGS.items()}
            self._record("exploitability {}v{}".format(*dice), gains)

    def master(self) -> None:
        for name, rival in (self.outside.rivals if self.outside else self.plain).items():
            self._contest(f"master v {name}", self.adapted, [rival])
        self._contest(f"base v {name}", forgetful(self.base), [rival])
        for count in (2, 3, 5):  # of the last rival, who is the strongest
            self._contest(f"master v {count} {name}", self.adapted, [rival] * count)

    def tricks(self) -> None:
        won = {
            name: self._contest(f"master v {name}", self.adapted, [rival]) for name, rival in TRICKS.items()
        }
        for scoring in self.options.scoring:
            rate, name = min((rates[scoring], name) for name, rates in won.items())
            self._record(f"worst trick, {scoring}", {"trick": name, "won": rate})

    def hunter(self) -> None:
        endgames, weights = packing.decode(self.data)
        trained = hunt.hunt(weights, self.options.hunter_laps, self.options.seed, partial(print, flush=True))
        hunter = Master(packing.encode(endgames, trained))
        self._contest("master v hunter", self.adapted, [hunter.adapted])
        unread = forgetful(partial(strategy, Level.MASTER, master=hunter))
        self._contest("base v hunter", forgetful(self.base), [unread])

    def levels(self) -> None:
        for lower, higher in pairwise(self.plain):
            self._contest(f"{higher} v {lower}", self.plain[higher], [self.plain[lower]])

    def habits(self) -> None:
        self._contest("master v always challenges", self.adapted, [always_challenges])
        self._contest("master v always adds one", self.adapted, [always_adds_one])

    def speed(self) -> None:
        self._record("pyodide_ms", browser_speed())

    def _contest(self, name: str, hero: Player, others: Sequence[Player]) -> dict[str, float]:
        """Records the hero's wins under each scoring, and returns them in percent."""
        games, won = self.options.games, {}
        for scoring in self.options.scoring:
            figure = percent(wins(hero, others, games, SCORINGS[scoring], self.options.seed), games)
            self._record(f"{name}, {scoring}", figure)
            won[scoring] = figure["won"]
        return won

    def _record(self, name: str, figure: object) -> None:
        self.figures[name] = figure
        print(name, figure, flush=True)


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py dice", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="matches for each figure")
    parser.add_argument("--seed", type=int, default=20_000)
    parser.add_argument("--rivals", type=Path, help="a folder with oracle.py and rivals.py")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scoring", nargs="+", choices=SCORINGS, default=list(SCORINGS))
    parser.add_argument("--hunter-laps", type=int, default=hunt.LAPS, help="how long the hunter trains")
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    if options.rivals and not (options.rivals / "rivals.py").is_file():
        parser.error(f"there is no rivals.py in {options.rivals}")

    bench = Bench(options)
    for part in options.only:
        getattr(bench, part)()
    return bench.figures
