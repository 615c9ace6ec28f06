"""bots.liars_dice.odds as one table, for any closed cups that a player can face.

A set of cups is known by its code: the sum of CUP_CODES over their sizes.
"""

from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bots.liars_dice import odds
from bots.liars_dice.features import COLUMNS, TRUST
from engine.liars_dice.bids import FACES, MAX_SEATS, STARTING_DICE, WILD

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

TRUSTS = (1.0, TRUST, 1.6, 4.0)  # the degrees of trust for which odds are tabulated
CUP_CODES = np.array([0, *(MAX_SEATS**size for size in range(STARTING_DICE))])

_SIZES = range(1, STARTING_DICE + 1)
_WILD = np.array([[int(face == WILD)] for face in FACES])
_MOST = 8 * MAX_SEATS  # more than any cups can add, bonuses included


def chances(trust: Ints | int, party: Ints, backers: Ints, others: Ints, missing: Ints) -> Floats:
    """[face, table, column]: the chance that the cups add `missing` to the face, and one more each column.

    `backers` is the code of the cups whose owners have named the face, and `others` that of the rest.
    """
    numbers, rows, table = _tables()
    row = rows[numbers[backers], numbers[others]]
    return np.asarray(table[trust, party, _WILD, row, np.maximum(missing + COLUMNS, 0)])


@cache
def _tables() -> tuple[Ints, Ints, Floats]:
    """A number for each code, a row for each two numbers, and [trust, party, wild, row, missing, column]."""
    sets = [cups for count in range(MAX_SEATS) for cups in combinations_with_replacement(_SIZES, count)]
    numbers = np.zeros(MAX_SEATS**STARTING_DICE, np.int64)
    numbers[[CUP_CODES[list(cups)].sum() for cups in sets]] = range(len(sets))
    sizes = np.array([len(cups) for cups in sets])
    backers, others = np.nonzero(sizes[:, None] + sizes < MAX_SEATS)
    rows = np.zeros((len(sets), len(sets)), np.int64)
    rows[backers, others] = range(len(backers))

    table = np.ones((len(TRUSTS), 2, 2, len(backers), COLUMNS + _MOST), np.float32)
    for party, wild in product(range(2), repeat=2):
        face = WILD if wild else FACES[0]
        tails = np.zeros((len(TRUSTS), len(sets), _MOST + 1))
        for (degree, trust), (number, cups) in product(enumerate(TRUSTS), enumerate(sets)):
            tail = odds.tail([(dice, trust) for dice in cups], face, bool(party))
            tails[degree, number, : len(tail)] = tail
        exactly = -np.diff(tails)[:, backers]
        fair = np.pad(tails[0, others, :_MOST], ((0, 0), (_MOST, 0)), constant_values=1)
        needed = _MOST + np.arange(_MOST) - np.arange(_MOST)[:, None]
        table[:, party, wild, :, COLUMNS:] = (exactly.swapaxes(0, 1) @ fair[:, needed]).swapaxes(0, 1)
    return numbers, rows, sliding_window_view(table, COLUMNS, axis=-1)
