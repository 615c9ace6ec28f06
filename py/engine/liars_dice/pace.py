"""How long things take. The rules' clock, the bots' pauses and the screen's animation all go by it."""

from engine.liars_dice.table import Showdown

SHAKE_SECONDS = 0.9
THINK_SECONDS = 1.2
READ_SECONDS = 4.5
BOTS_ALONE = 0.5  # pauses are this much shorter once no person is left in

_FIRST_LIFT = 0.7
_BETWEEN_LIFTS = 0.3
_LONGEST_COUNT = 2.4
_BETWEEN_DICE = 0.3
_BEFORE_VERDICT = 0.3


def lift_time(nth: int) -> float:
    """When a showdown's `nth` cup lifts, from 0."""
    return _FIRST_LIFT + _BETWEEN_LIFTS * nth


def count_time(showdown: Showdown, nth: int) -> float:
    """When the `nth` matching die reaches the middle, from 0."""
    between = min(_BETWEEN_DICE, _LONGEST_COUNT / max(showdown.total, 1))
    return lift_time(sum(map(bool, showdown.counts))) + between * nth


def verdict_time(showdown: Showdown) -> float:
    return count_time(showdown, showdown.total) + _BEFORE_VERDICT


def showdown_seconds(showdown: Showdown, bots_alone: bool) -> float:
    return verdict_time(showdown) + READ_SECONDS * (BOTS_ALONE if bots_alone else 1)
