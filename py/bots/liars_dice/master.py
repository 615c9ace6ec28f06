"""«Мастер»: solved endgames where there are any, and a trained network everywhere else."""

from collections.abc import Sequence
from itertools import accumulate
from math import exp

from bots.liars_dice import datafile
from bots.liars_dice.endgames import Endgames
from bots.liars_dice.network import Matrix, Network
from bots.liars_dice.odds import belief
from bots.liars_dice.position import Choice, Claim, Mix, Position
from bots.liars_dice.reading import Reading, read
from engine.liars_dice.table import View

RAREST = 0.03  # beside the favourite move. Rarer ones are left over from exploring, and look like slips


class Master:
    def __init__(self, data: bytes) -> None:
        """`data` is assets/bots/liars_dice.bin. Raises Malformed if it is damaged or something else."""
        steps, moves, weights, *matrices = datafile.unpack(data)
        self._endgames = Endgames(list(accumulate(steps.cells)), moves.cells, weights.cells)
        self._network = Network([Matrix(matrix.cells, matrix.columns) for matrix in matrices])

    def strategy(
        self, hand: Sequence[int], counts: Sequence[int], history: Sequence[Claim], party: bool
    ) -> Mix:
        """The base: how often the master makes each move against players of whom it knows nothing.

        A move is a (quantity, face) bid, or None for a challenge. `counts` holds the dice of each player
        still in, in turn order from the mover, and `history` the round's bids so far.
        """
        return self._mix(Position(tuple(sorted(hand)), tuple(counts), tuple(history), bool(party)), ())

    def adapted(self, view: View) -> Mix:
        """How often it makes each move, given the habits that the match's showdowns have shown."""
        return self._mix(Position.of(view), read(view))

    def risks(self, position: Position, readings: Sequence[Reading] = ()) -> dict[Choice, float]:
        """The estimated chance of losing a die in this round after each move that the master considers."""
        _, values = self._network.rate(position, readings)
        return {choice: min(max((1 - value) / 2, 0.0), 1.0) for choice, value in values.items()}

    def _mix(self, position: Position, readings: Sequence[Reading]) -> Mix:
        chance = belief(position, position.history[-1]) if position.history else None
        if chance == 0 or not position.cheapest_raises():
            return {None: 1.0}
        # Any raise is better than challenging a bid that one's own cup makes true.
        may_challenge = chance != 1
        solved = self._endgames.lookup(position)
        if solved and (may_challenge or None not in solved):
            return solved
        return self._learned(position, readings, may_challenge)

    def _learned(self, position: Position, readings: Sequence[Reading], may_challenge: bool) -> Mix:
        logits, _ = self._network.rate(position, readings)
        if not may_challenge:
            del logits[None]
        top = max(logits.values())
        weights = {
            choice: weight for choice, logit in logits.items() if (weight := exp(logit - top)) >= RAREST
        }
        whole = sum(weights.values())
        return {choice: weight / whole for choice, weight in weights.items()}
