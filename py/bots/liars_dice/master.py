"""«Мастер»: solved endgames where there are any, and a trained network everywhere else."""

from collections.abc import Sequence
from itertools import accumulate
from math import exp

from bots.liars_dice import datafile
from bots.liars_dice.endgames import Endgames
from bots.liars_dice.network import Matrix, Network
from bots.liars_dice.odds import belief
from bots.liars_dice.position import Choice, Claim, Mix, Position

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
        """How often the master makes each move: a (quantity, face) bid, or None for a challenge.

        `counts` holds the dice of each player still in, in turn order from the mover, and `history`
        the round's bids so far.
        """
        position = Position(tuple(sorted(hand)), tuple(counts), tuple(history), bool(party))
        chance = belief(position, position.history[-1]) if position.history else None
        if chance == 0 or not position.cheapest_raises():
            return {None: 1.0}
        # Any raise is better than challenging a bid that one's own cup makes true.
        may_challenge = chance != 1
        solved = self._endgames.lookup(position)
        if solved and (may_challenge or None not in solved):
            return solved
        return self._learned(position, may_challenge)

    def risks(self, position: Position) -> dict[Choice, float]:
        """The estimated chance of losing a die in this round after each move that the master considers."""
        _, values = self._network.rate(position)
        return {choice: min(max((1 - value) / 2, 0.0), 1.0) for choice, value in values.items()}

    def _learned(self, position: Position, may_challenge: bool) -> Mix:
        logits, _ = self._network.rate(position)
        if not may_challenge:
            del logits[None]
        top = max(logits.values())
        weights = {
            choice: weight for choice, logit in logits.items() if (weight := exp(logit - top)) >= RAREST
        }
        whole = sum(weights.values())
        return {choice: weight / whole for choice, weight in weights.items()}
