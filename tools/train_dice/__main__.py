"""PYTHONPATH=py:tools python3 -m train_dice [--laps N] [--seed N] [--out FILE]"""

import argparse
from functools import partial
from pathlib import Path

from train_dice.league import League, Plan
from train_dice.packing import encode
from train_dice.solve import solve_all

DATA = Path(__file__).parents[2] / "assets" / "bots" / "liars_dice.bin"


def main() -> None:
    parser = argparse.ArgumentParser(description="Solve the endgames and train the master of Liar's Dice.")
    parser.add_argument("--laps", type=int, default=Plan.laps, help="how long to train")
    parser.add_argument("--seed", type=int, default=Plan.seed)
    parser.add_argument("--out", type=Path, default=DATA)
    options = parser.parse_args()
    report = partial(print, flush=True)
    endgames = list(solve_all(report))
    weights = League(Plan(laps=options.laps, seed=options.seed)).train(report)
    report(f"{options.out}: {options.out.write_bytes(encode(endgames, weights))} bytes")


if __name__ == "__main__":
    main()
