"""What a cup adds to the count for a face."""

from engine.liars_dice.bids import WILD

Cup = tuple[int, ...]

PURE_BONUS = 2
MIXED_BONUS = 1


def counts_as(die: int, face: int) -> bool:
    """Ones count as any face; only ones count as ones."""
    return die in (face, WILD)


def matches(cup: Cup, face: int) -> int:
    return sum(counts_as(die, face) for die in cup)


def bonus(cup: Cup, face: int) -> int:
    """What party scoring adds for a cup in which every die counts."""
    if not cup or matches(cup, face) < len(cup):
        return 0
    return PURE_BONUS if len(set(cup)) == 1 else MIXED_BONUS


def cup_score(cup: Cup, face: int, party: bool) -> int:
    """The cup's matching dice, and under party scoring its bonus.

    >>> cup_score((1, 4, 4), 4, party=False), cup_score((1, 4, 4), 4, party=True)
    (3, 4)
    """
    return matches(cup, face) + (bonus(cup, face) if party else 0)
