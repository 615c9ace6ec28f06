"""A device's attempts, and its streak. A day is a date on the player's own calendar."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, TypeAlias

from base.codec import Between, Length
from engine.daily.puzzle import TURNS, Move, Outcome
from engine.words.cards import BOARD_SIZE

FIRST_DAY = date(2026, 12, 1)
DAY = timedelta(1)


@dataclass(frozen=True)
class Attempt:
    """`board` is a line of the file, kept because a longer file gives a day that was a repeat a new one."""

    board: Annotated[int, Between(0, 100_000)]
    counts: bool  # towards the streak
    moves: Annotated[tuple[Move, ...], Length(0, BOARD_SIZE + TURNS)] = ()
    moved_at: float = 0
    outcome: Outcome | None = None


Record: TypeAlias = Mapping[str, Attempt]


def key(day: date, language: str) -> str:
    return f"{day} {language}"


def merge(own: Record, other: Record) -> Record:
    both = {name: min(own[name], other[name], key=_precedence) for name in own.keys() & other.keys()}
    return {**own, **other, **both}


def _precedence(attempt: Attempt) -> tuple[bool, bool, float]:
    """Of two attempts at one day, the first to be finished stands; or else the one that has gone further."""
    order = attempt.moved_at if attempt.outcome else -len(attempt.moves)
    return not attempt.outcome, not attempt.counts, order


def outcome(record: Record, day: date) -> Outcome | None:
    """For the streak, which the two languages share."""
    attempts = filter(None, (record.get(key(day, language)) for language in ("ru", "en")))
    first = min((each for each in attempts if each.counts), key=_precedence, default=None)
    return first.outcome if first else None


def streak(record: Record, today: date) -> int:
    """Days won in a row. Today may be yet to play, and tomorrow played already, further east."""
    day = next((day for day in (today + DAY, today) if outcome(record, day)), today - DAY)
    days = 0
    while outcome(record, day - days * DAY) == "won":
        days += 1
    return days
