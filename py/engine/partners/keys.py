"""The two keys, and how they overlap."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum
from random import Random
from typing import Annotated

from base.codec import Between, Length
from engine.words.cards import BOARD_SIZE


class Kind(Enum):
    AGENT = "agent"
    NEUTRAL = "neutral"
    ASSASSIN = "assassin"


Side = Annotated[int, Between(0, 1)]
Place = Annotated[int, Between(0, BOARD_SIZE - 1)]
Key = Annotated[tuple[Kind, ...], Length(BOARD_SIZE, BOARD_SIZE)]
Keys = Annotated[tuple[Key, ...], Length(2, 2)]

SIDES = (0, 1)
AGENTS = 15
# By what one side sees: how many of those cards are each kind for the other side.
OVERLAP = {
    Kind.AGENT: Counter({Kind.AGENT: 3, Kind.NEUTRAL: 5, Kind.ASSASSIN: 1}),
    Kind.NEUTRAL: Counter({Kind.AGENT: 5, Kind.NEUTRAL: 7, Kind.ASSASSIN: 1}),
    Kind.ASSASSIN: Counter({Kind.AGENT: 1, Kind.NEUTRAL: 1, Kind.ASSASSIN: 1}),
}

_ONE_KEY = [kind for kind, row in OVERLAP.items() for _ in range(row.total())]


def deal(rng: Random) -> Keys:
    first = tuple(rng.sample(_ONE_KEY, BOARD_SIZE))
    return first, deal_other(first, {}, rng)


def unplaced(own: Key, known: Mapping[int, Kind]) -> dict[Kind, Counter[Kind]]:
    """`OVERLAP`, less the cards that are `known` on the other key."""
    return {
        kind: row - Counter(other for card, other in known.items() if own[card] is kind)
        for kind, row in OVERLAP.items()
    }


def deal_other(own: Key, known: Mapping[int, Kind], rng: Random) -> Key:
    """Any key that fits `own` and agrees with what is `known` of it."""
    piles = {kind: rng.sample([*row.elements()], row.total()) for kind, row in unplaced(own, known).items()}
    return tuple(known.get(card) or piles[kind].pop() for card, kind in enumerate(own))
