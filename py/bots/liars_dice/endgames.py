"""Solved rounds between two players with few dice, looked up by everything said so far."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

from bots.liars_dice.odds import rolls
from bots.liars_dice.position import Claim, Mix, Position
from engine.liars_dice.bids import legal_bids

MOST_DICE = 4

_HISTORY_BITS = 19  # four dice allow 19 bids


@cache
def ladder(dice: int) -> tuple[Claim, ...]:
    """Every bid of a round between two players with `dice` dice in all, lowest first."""
    return tuple((bid.quantity, bid.face) for bid in legal_bids(None, (1, dice - 1)))


@cache
def _situations() -> dict[tuple[tuple[int, ...], int, bool], int]:
    """A number for each hand, size of the other cup, and scoring."""
    situations = [
        (hand, other, party)
        for party in (False, True)
        for own in range(1, MOST_DICE)
        for other in range(1, MOST_DICE - own + 1)
        for hand in rolls(own)
    ]
    return {situation: number for number, situation in enumerate(situations)}


def key(position: Position) -> int:
    """An endgame position as one number. Bids only rise, so a bit for each tells the whole history."""
    hand, counts, history, party = position
    bids = ladder(sum(counts))
    said = sum(1 << bids.index(bid) for bid in history)
    return _situations()[hand, counts[1], party] << _HISTORY_BITS | said


class Endgames:
    """One entry for each move that the solutions make, in three columns sorted by key.

    A move is 0 for a challenge, or else a place on the ladder counted from 1. Most positions call for a
    challenge and nothing else, and those have no entry.
    """

    def __init__(self, keys: Sequence[int], moves: Sequence[int], weights: Sequence[int]) -> None:
        self._keys, self._moves, self._weights = keys, moves, weights

    def lookup(self, position: Position) -> Mix | None:
        """None if this is no endgame, or if the solution's own earlier bids never lead here."""
        if sum(position.counts) > MOST_DICE or len(position.counts) > 2:
            return None
        history = position.history
        if len(history) > 1:
            own_last_turn = self.lookup(position._replace(history=history[:-2]))
            if own_last_turn is None or history[-2] not in own_last_turn:
                return None
        wanted = key(position)
        entries = range(bisect_left(self._keys, wanted), bisect_left(self._keys, wanted + 1))
        whole = sum(self._weights[entry] for entry in entries)
        choices = (None, *ladder(sum(position.counts)))
        return {choices[self._moves[entry]]: self._weights[entry] / whole for entry in entries} or {None: 1.0}
