"""The endgames and the weights, to the master's data file and back."""

from itertools import accumulate, pairwise

import numpy as np

from bots.liars_dice.datafile import Table, pack, unpack
from bots.liars_dice.network import WEIGHT_BITS
from train_dice.network import Weights
from train_dice.solve import Entry


def encode(endgames: list[Entry], weights: Weights) -> bytes:
    keys, moves, shares = ([entry[column] for entry in sorted(endgames)] for column in range(3))
    columns = [later - earlier for earlier, later in pairwise([0, *keys])], moves, shares
    tables = [Table(code, 1, cells) for code, cells in zip("IBH", columns, strict=True)]
    for matrix in weights:
        cells = np.rint(matrix.ravel() * 2**WEIGHT_BITS).astype(int).tolist()
        tables.append(Table("h", matrix.shape[1], cells))
    return pack(tables)


def decode(data: bytes) -> tuple[list[Entry], Weights]:
    steps, moves, shares, *matrices = unpack(data)
    endgames = list(zip(accumulate(steps.cells), moves.cells, shares.cells, strict=True))
    return endgames, [
        np.array(cells, np.float32).reshape(-1, columns) / 2**WEIGHT_BITS for _, columns, cells in matrices
    ]
