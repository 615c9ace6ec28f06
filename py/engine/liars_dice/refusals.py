"""Why a bid, a challenge or the next round may be refused."""

from enum import auto

from base.errors import Reason


class BidRefusal(Reason):
    GAME_OVER = auto()
    ROUND_NOT_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOTHING_TO_CHALLENGE = auto()
    TOO_MANY_DICE = auto()
    BID_TOO_LOW = auto()
    OPENING_TOO_LOW = auto()
