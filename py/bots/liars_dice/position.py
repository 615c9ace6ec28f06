"""A decision as the computer players see it, in plain tuples that are quick to hash and compare."""

from random import Random
from typing import NamedTuple

from engine.liars_dice.bids import FACES, WILD, Bid, Challenge, Move
from engine.liars_dice.scoring import Cup
from engine.liars_dice.table import View

Claim = tuple[int, int]  # a bid, as (quantity, face)
Choice = Claim | None  # None is a challenge
Mix = dict[Choice, float]  # how often each choice is made


class Position(NamedTuple):
    """All that the player to move knows about the round. It has no room for a hidden die."""

    hand: Cup
    counts: tuple[int, ...]  # the dice of each player still in, in turn order, own first
    history: tuple[Claim, ...]
    party: bool

    @classmethod
    def of(cls, view: View) -> "Position":
        if view.turn != view.seat:
            raise ValueError("it is not this seat's turn")
        counts = view.counts[view.seat :] + view.counts[: view.seat]
        history = tuple((bid.quantity, bid.face) for bid in view.bids)
        return cls(view.hand, tuple(filter(None, counts)), history, view.party)

    def bidder(self, move: int) -> int:
        """Who made `history[move]`, as an index into `counts`."""
        return (move - len(self.history)) % len(self.counts)

    def cheapest_raises(self) -> list[Claim]:
        """The lowest legal bid on each face that has one, lowest first."""
        standing = self.history[-1] if self.history else None
        raises = zip(lowest_quantities(standing, len(self.counts)), FACES, strict=True)
        return sorted((bid for bid in raises if bid[0] <= sum(self.counts)), key=lambda bid: bid[0])


def lowest_quantities(standing: Claim | None, players: int) -> list[int]:
    """For each of FACES, the quantity that a bid on it must reach, were there dice enough."""
    if standing is None:
        return [1 if face == WILD else players for face in FACES]
    quantity, rank = standing[0], FACES.index(standing[1])
    return [quantity + (other <= rank) for other in range(len(FACES))]


def draw(mix: Mix, rng: Random) -> Choice:
    return rng.choices(list(mix), list(mix.values()))[0]


def as_move(choice: Choice) -> Move:
    return Challenge() if choice is None else Bid(*choice)
