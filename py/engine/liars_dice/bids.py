"""What a player can say, and which bid beats which."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from base.errors import Reason
from engine.liars_dice.refusals import BidRefusal

WILD = 1
FACES = (2, 3, 4, 5, 6, WILD)  # lowest first
STARTING_DICE = 5
MIN_SEATS = 2
MAX_SEATS = 6


@dataclass(frozen=True)
class Bid:
    """The claim that all the cups together hold at least `quantity` dice of `face`."""

    quantity: int
    face: int

    def __post_init__(self) -> None:
        if self.face not in FACES or not 1 <= self.quantity <= STARTING_DICE * MAX_SEATS:
            raise ValueError(f"no such bid: {self.quantity} of {self.face}")

    def beats(self, other: "Bid") -> bool:
        """More dice of any face, or as many of a higher one.

        >>> Bid(3, 3).beats(Bid(2, 5)), Bid(3, 1).beats(Bid(3, 6)), Bid(3, 6).beats(Bid(3, 1))
        (True, True, False)
        """
        return (self.quantity, FACES.index(self.face)) > (other.quantity, FACES.index(other.face))


@dataclass(frozen=True)
class Challenge:
    """Call the last bidder a liar, which opens every cup."""


@dataclass(frozen=True)
class NextRound:
    """Leave the showdown and roll again."""


Move = Bid | Challenge
Action = Bid | Challenge | NextRound

_LADDER = tuple(Bid(quantity, face) for quantity in range(1, STARTING_DICE * MAX_SEATS + 1) for face in FACES)


def objection(bid: Bid, standing: Bid | None, counts: Sequence[int]) -> Reason | None:
    """Why `bid` may not follow `standing` when the seats hold `counts` dice, or None if it may."""
    if bid.quantity > sum(counts):
        return BidRefusal.TOO_MANY_DICE
    if standing is not None:
        return None if bid.beats(standing) else BidRefusal.BID_TOO_LOW
    players = sum(count > 0 for count in counts)
    return BidRefusal.OPENING_TOO_LOW if bid.face != WILD and bid.quantity < players else None


def legal_bids(standing: Bid | None, counts: Sequence[int]) -> tuple[Bid, ...]:
    """Every bid that may follow `standing`, lowest first."""
    possible = _LADDER[: sum(counts) * len(FACES)]
    if standing is not None:
        return possible[bisect_left(possible, True, key=lambda bid: bid.beats(standing)) :]
    doubtful = len(counts) * len(FACES)  # from as many dice as seats, any bid may open
    low = (bid for bid in possible[:doubtful] if objection(bid, None, counts) is None)
    return (*low, *possible[doubtful:])
