"""The moves. Those about a word carry its index in the turn, so that none can land on the next word."""

from dataclasses import dataclass
from enum import auto
from typing import Annotated

from base.codec import Length
from base.errors import Reason
from engine.explain.match import MOST_SLIPS

MAX_WORD = 40
MAX_CARDS = 200  # in a turn

Word = Annotated[str, Length(1, MAX_WORD)]


class ExplainRefusal(Reason):
    NO_WORDS = auto()
    NOT_IN_THE_HAT = auto()


@dataclass(frozen=True)
class Put:
    """One person's words for the hat. The packs make up for any that are missing."""

    words: Annotated[tuple[Word, ...], Length(0, MOST_SLIPS)]


@dataclass(frozen=True)
class StartClock:
    """Begin one's turn, or go on with it after a pause."""


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Mark:
    """`to` is the side that guessed the word, and `at` the seconds spent by the explainer's own clock."""

    index: int
    to: int | None
    at: float


@dataclass(frozen=True)
class Report:
    """Every mark that its sender has not yet seen confirmed, and the time at which their clock `stopped`."""

    marks: Annotated[tuple[Mark, ...], Length(0, MAX_CARDS)]
    stopped: float | None = None


@dataclass(frozen=True)
class Fix:
    """Change a mark of the last finished turn."""

    index: int
    to: int | None


@dataclass(frozen=True)
class Hint:
    """The bot's."""

    index: int
    word: Word


@dataclass(frozen=True)
class Guess:
    """A typed answer to the bot."""

    index: int
    word: Word


@dataclass(frozen=True)
class Reveal:
    """Show the bot's word to those who have answered aloud, so that they can mark it."""

    index: int


Action = Put | StartClock | Pause | Report | Fix | Hint | Guess | Reveal
