"""The guided round: set dice and set moves, handed out as the learner's view after each move."""

from engine.liars_dice.bids import Bid, Challenge, Move
from engine.liars_dice.table import Showdown, View

_LEARNER = 0
_ROUND = Showdown(
    cups=((1, 3, 5, 5, 6), (2, 4, 5, 6, 6)),
    opener=_LEARNER,
    bids=(Bid(3, 5), Bid(3, 6), Bid(4, 5), Bid(8, 6)),
    party=False,
)

MOVES: tuple[Move, ...] = (*_ROUND.bids, Challenge())


def view(made: int) -> View:
    """After `made` of the moves."""
    hand, opener, bids = _ROUND.cups[_LEARNER], _ROUND.opener, _ROUND.bids[:made]
    if made < len(MOVES):
        return View(_LEARNER, _ROUND.party, hand, _ROUND.counts, opener, bids, _ROUND.speaker(made))
    return View(_LEARNER, _ROUND.party, hand, _ROUND.counts_after, opener, bids, None, (_ROUND,))
