"""What can happen in the editor of a list."""

from dataclasses import dataclass

from ui.words.lists.choices import Toggle
from ui.words.lists.preview import ShowMore
from ui.words.lists.saves import Draft, Edit, Lists, WordList


@dataclass(frozen=True)
class Named:
    name: str


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Paused:
    text: str


@dataclass(frozen=True)
class ReadAhead:
    """A kept list opens unread. Its words are then judged a slice at a time, to fill the reader's cache."""

    start: int = 0


@dataclass(frozen=True)
class FileChosen:
    name: str
    data: bytes


@dataclass(frozen=True)
class ReadersLoaded:
    file: FileChosen
    loaded: bool


@dataclass(frozen=True)
class FileTaken:
    name: str
    text: str


@dataclass(frozen=True)
class Replaced:
    draft: Draft


@dataclass(frozen=True)
class Resumed:
    edit: Edit | None  # None leaves the drafts as they are, and starts another


@dataclass(frozen=True)
class Unfold:
    pass


@dataclass(frozen=True)
class DropLong:
    pass


@dataclass(frozen=True)
class Keep:
    even_unwritten: bool = False


@dataclass(frozen=True)
class Written:
    new: WordList
    before: Lists | None  # what to go back to if the write failed; None to go on all the same
    written: bool


Message = (
    Named
    | Typed
    | Paused
    | ReadAhead
    | FileChosen
    | ReadersLoaded
    | FileTaken
    | Replaced
    | Resumed
    | Unfold
    | DropLong
    | Keep
    | Written
    | Toggle
    | ShowMore
)
