"""What reading a list yields, and the limits that it keeps to."""

from dataclasses import dataclass
from typing import Literal, cast

from base.errors import Reason, Refused

MAX_BYTES = 1024 * 1024
MAX_ENTRIES = 20_000
MAX_LENGTH = 30
MIN_WORDS = 25

Why = Literal["repeat", "heading", "note", "column", "no-letters", "link", "damaged"]
Fault = Literal[
    "too-big",
    "too-many",
    "too-long",
    "too-few",
    "empty",
    "document",
    "picture",
    "binary",
    "code",
    "prose",
]


@dataclass(frozen=True)
class Dropped:
    line: int
    text: str
    why: Why


@dataclass(frozen=True)
class Reading:
    words: tuple[str, ...]
    dropped: tuple[Dropped, ...] = ()


@dataclass(frozen=True)
class Cell:
    """A stretch of a line that may hold an entry, or several."""

    line: int
    text: str


class BadList(Refused):
    """`count` is how many words were too few; `cell` is the first entry too long, `rest` the others."""

    def __init__(
        self, fault: Fault, *, count: int = 0, cell: Cell | None = None, rest: tuple[str, ...] = ()
    ) -> None:
        super().__init__(cast(Reason, fault))  # a Fault is a closed set of codes too
        self.fault: Fault = fault
        self.count = count
        self.cell = cell
        self.rest = rest
