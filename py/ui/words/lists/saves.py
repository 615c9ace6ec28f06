"""The word lists that a device keeps, and the edits not yet kept."""

from dataclasses import dataclass

from base.errors import Malformed
from base.saves import Format
from engine.codenames.wordlist.reading import MAX_ENTRIES, MAX_LENGTH

MAX_NAME = 30
# A browser gives a site about five million characters, and the games need some too.
MAX_CHARACTERS = 1_500_000


@dataclass(frozen=True)
class WordList:
    """It may be too short to fill a board alone."""

    name: str
    words: tuple[str, ...]

    def __post_init__(self) -> None:
        if not (0 < len(self.name) <= MAX_NAME and 0 < len(self.words) <= MAX_ENTRIES):
            raise Malformed("not a word list")
        if not all(0 < len(word) <= MAX_LENGTH for word in self.words):
            raise Malformed("not a card's word")


@dataclass(frozen=True)
class Draft:
    name: str
    text: str


Lists = tuple[WordList, ...]

LISTS = Format[Lists]("word-lists", Lists)
# By the name of the list being edited; a new list's draft is under "".
DRAFTS = Format[dict[str, Draft]]("word-list-drafts", dict[str, Draft])


def find(lists: Lists, name: str) -> WordList | None:
    return next((kept for kept in lists if kept.name.casefold() == name.casefold()), None)


def put(lists: Lists, new: WordList, in_place_of: str) -> Lists:
    old = find(lists, in_place_of)
    return tuple(new if kept is old else kept for kept in lists) if old else (*lists, new)


def fit(lists: Lists) -> bool:
    return sum(len(word) + len('"",') for kept in lists for word in kept.words) <= MAX_CHARACTERS
