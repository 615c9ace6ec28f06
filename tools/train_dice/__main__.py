"""PYTHONPATH=py:tools python3 -m train_dice [--laps N] [--seed N] [--out FILE]"""

import argparse
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from bots.liars_dice.datafile import Table, pack
from bots.liars_dice.network import WEIGHT_BITS
from train_dice.league import League, Plan
from train_dice.network import Weights
from train_dice.solve import Entry, solve_all

DATA = Path(__file__).parents[2] / "assets" / "bots" / "liars_dice.bin"


def encode(endgames: list[Entry], weights: Weights) -> bytes:
    keys, moves, shares = ([entry[column] for entry in sorted(endgames)] for column in range(3))
    columns = [later - earlier for earlier, later in pairwise([0, *keys])], moves, shares
    tables = [Table(code, 1, cells) for code, cells in zip("IBH", columns, strict=True)]
    for matrix in weights:
        cells = np.rint(matrix.ravel() * 2**WEIGHT_BITS).astype(int).tolist()
        tables.append(Table("h", matrix.shape[1], cells))
    return pack(tables)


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
