"""What reading a list yields, and the limits that it keeps to."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, cast

from base.errors import Reason, Refused
from engine.words.cards import BOARD_SIZE, MAX_WORD

MAX_BYTES = 1024 * 1024
MAX_UNPACKED = 16 * MAX_BYTES
MAX_ENTRIES = 20_000
MAX_CELLS = 12 * MAX_ENTRIES  # filled ones, in a table's columns of every kind
MAX_LENGTH = MAX_WORD
MIN_WORDS = BOARD_SIZE
SAMPLE = 200  # lines by which a list's shape is judged

Why = Literal["repeat", "heading", "note", "column", "sheet", "no-letters", "link", "damaged", "too-long"]
Doubt = Literal["heading", "split", "garbled"]
Fault = Literal[
    "too-big", "too-many", "too-long", "too-few", "empty", "big-workbook",
    "document", "picture", "binary", "code", "yaml", "prose",
]  # fmt: skip

Line = tuple[int, str]  # a line's number, and its text or a part of it


@dataclass(frozen=True)
class Dropped:
    line: int
    text: str
    why: Why


class Column(NamedTuple):
    """What a player can tick: a table's column, or a whole sheet."""

    name: str  # its header, or its first cells
    size: int  # 0 if its sheet is unticked
    taken: bool


@dataclass(frozen=True)
class Reading:
    words: tuple[str, ...]
    dropped: tuple[Dropped, ...] = ()
    doubtful: dict[str, Doubt] = field(default_factory=dict, hash=False)  # kept, though maybe no cards
    changed: dict[str, str] = field(default_factory=dict, hash=False)  # a word, and how it was written
    columns: tuple[Column, ...] = ()
    sheets: range = range(0)  # which of the columns are whole sheets


@dataclass
class Report:
    """Filled in by each step. `flipped` numbers the columns that the player ticked or unticked."""

    flipped: frozenset[int] = frozenset()
    dropped: list[Dropped] = field(default_factory=list)
    doubts: dict[int, Doubt] = field(default_factory=dict)  # by line
    columns: list[Column] = field(default_factory=list)
    sheets: range = range(0)
    unticked: set[int] = field(default_factory=set)  # the lines of sheets that are left out

    def drop(self, line: int, why: Why, *texts: str) -> None:
        self.dropped += [Dropped(line, text, why) for text in texts]

    def tick(self, name: str, cells: Sequence[Line], likely: bool) -> bool:
        """Offers the next column, and tells whether it is taken."""
        taken = likely != (len(self.columns) in self.flipped)
        self.columns.append(Column(name, len(cells), taken))
        return taken

    def forget(self, lines: Container[int], columns: Iterable[int] = ()) -> None:
        """Takes back what was said about these lines and columns."""
        self.dropped = [item for item in self.dropped if item.line not in lines]
        self.doubts = {line: doubt for line, doubt in self.doubts.items() if line not in lines}
        for at in columns:
            self.columns[at] = self.columns[at]._replace(size=0, taken=False)


@dataclass(frozen=True)
class Cell:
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


def glimpse(cells: Sequence[Line]) -> str:
    return ", ".join(text for _, text in cells[:3]) + "…" * (len(cells) > 3)


def most(facts: Sequence[object], share: float = 0.8) -> bool:
    return bool(facts) and sum(map(bool, facts)) >= share * len(facts)
