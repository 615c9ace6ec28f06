"""A finished round as a short line of text, since every view carries all the rounds before it.

The line has the cups by seat, the opener's seat, and the bids:

>>> write(Showdown(cups=((1, 5), (), (2,)), opener=2, bids=(Bid(2, 2), Bid(3, 5)), party=False))
'15,,2/2/2x2 3x5'
"""

from functools import lru_cache
from itertools import pairwise

from engine.liars_dice.bids import Bid
from engine.liars_dice.table import Showdown, follows


def write(showdown: Showdown) -> str:
    cups = ",".join("".join(map(str, cup)) for cup in showdown.cups)
    bids = " ".join(f"{bid.quantity}x{bid.face}" for bid in showdown.bids)
    return f"{cups}/{showdown.opener}/{bids}"


@lru_cache(maxsize=8)
def read_match(lines: tuple[str, ...], party: bool) -> tuple[Showdown, ...]:
    """Raises ValueError unless each round follows from the one before."""
    rounds = tuple(_read(line, party) for line in lines)
    for before, after in pairwise(rounds):
        if not follows(before, after.counts, after.opener):
            raise ValueError("a round does not follow from the one before")
    return rounds


@lru_cache(maxsize=128)
def _read(line: str, party: bool) -> Showdown:
    cups, opener, bids = line.split("/")
    said = (bid.partition("x") for bid in bids.split())
    return Showdown(
        tuple(tuple(map(int, cup)) for cup in cups.split(",")),
        int(opener),
        tuple(Bid(int(quantity), int(face)) for quantity, _, face in said),
        party,
    )
