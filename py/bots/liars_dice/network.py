"""The master's network, in whole numbers and pure Python.

Each face has a state of its own, all made by the same weights. A block sums up the six states into a
context, and lets every face revise its state in that light. Each face then rates its own bids.
"""

import struct
from collections.abc import Sequence
from operator import add

from bots.liars_dice.features import COLUMNS, describe, standing_rank
from bots.liars_dice.position import Choice, Position, lowest_quantities
from bots.liars_dice.reading import Reading
from engine.liars_dice.bids import FACES

WEIGHT_BITS = 11  # a stored weight is the true one times 2**WEIGHT_BITS
SHARPNESS = 4.0  # scales the outputs into logits, which span far more than values do

_ONE = 1 << 10  # 1.0, as the layers pass it on
_LANE_BITS = 32
_LANE_SIGN = 1 << _LANE_BITS - 1


class Matrix:
    """Weights with each row packed into one integer, 32 bits to a column.

    Multiplying such an integer scales the whole row at the speed of C, and an input of zero costs
    nothing. A lane holds sums of up to ±1024, far more than a trained network makes.
    """

    def __init__(self, weights: Sequence[int], columns: int) -> None:
        self._lanes = struct.Struct(f"<{columns}i")
        # Adding this lifts every lane above zero, so that none borrows from its neighbour.
        self._signs = sum(_LANE_SIGN << _LANE_BITS * column for column in range(columns))
        rows = (self._lanes.pack(*weights[at : at + columns]) for at in range(0, len(weights), columns))
        self._rows = [(int.from_bytes(row, "little") ^ self._signs) - self._signs for row in rows]

    def times(self, vector: Sequence[int]) -> int:
        """The packed product, which can be added to others of its width."""
        return sum([value * row for value, row in zip(vector, self._rows, strict=True) if value])

    def unpack(self, packed: int) -> tuple[int, ...]:
        return self._lanes.unpack(((packed + self._signs) ^ self._signs).to_bytes(self._lanes.size, "little"))

    def layer(self, vector: Sequence[int], shared: int = 0) -> list[int]:
        """The product plus a packed one, cut off at zero."""
        return [
            total >> WEIGHT_BITS if total > 0 else 0 for total in self.unpack(self.times(vector) + shared)
        ]


class Network:
    def __init__(self, matrices: Sequence[Matrix]) -> None:
        self._face, self._table, *inner, self._output = matrices
        self._blocks = list(zip(inner[::3], inner[1::3], inner[2::3], strict=True))

    def rate(
        self, position: Position, readings: Sequence[Reading] = ()
    ) -> tuple[dict[Choice, float], dict[Choice, float]]:
        """For a challenge and the five lowest bids on each face, where legal: the logit, and the value.

        A value runs from -1, a die surely lost, to about 1, a die surely lost by someone else.
        """
        logits: dict[Choice, float] = {}
        values: dict[Choice, float] = {}
        standing = position.history[-1] if position.history else None
        lowest = lowest_quantities(standing, len(position.counts))
        dice, unit = sum(position.counts), _ONE << WEIGHT_BITS
        for face, cheapest, state in zip(FACES, lowest, self._states(position, readings), strict=True):
            outputs = self._output.unpack(self._output.times(state))
            for column in range(COLUMNS):
                bid = (cheapest - 1 + column, face)
                if bid == standing or (cheapest <= bid[0] <= dice):
                    choice = None if bid == standing else bid
                    logits[choice] = SHARPNESS * outputs[column] / unit
                    values[choice] = outputs[COLUMNS + column] / unit
        return logits, values

    def _states(self, position: Position, readings: Sequence[Reading]) -> list[list[int]]:
        face_inputs, table_inputs = describe(position, readings)
        table = _fixed(table_inputs)
        shared = self._table.times(table)
        states = [self._face.layer(_fixed(inputs), shared) for inputs in face_inputs]
        for gather, spread, mix in self._blocks:
            mean = [sum(unit) // len(states) for unit in zip(*states, strict=True)]
            shared = spread.times(gather.layer([*mean, *states[standing_rank(position)], *table]))
            states = [list(map(add, state, mix.layer(state, shared))) for state in states]
        return states


def _fixed(inputs: Sequence[float]) -> list[int]:
    return [round(value * _ONE) for value in inputs]
