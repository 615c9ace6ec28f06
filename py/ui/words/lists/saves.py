"""The word lists that a device keeps, and the edits not yet kept."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import chain, count
from typing import Any

from base.errors import Malformed
from base.saves import Format, unite, unite_by_key
from engine.words.lists import write
from engine.words.lists.reading import MAX_ENTRIES, MAX_LENGTH
from ui.core.effects import Download
from ui.words.lists.choices import Choices

MAX_NAME = 30
# A browser gives a site about five million characters, and the games need some too.
MAX_CHARACTERS = 1_500_000
_MAX_RENAMES = 100


@dataclass(frozen=True)
class WordList:
    """It may be too short to fill a board alone. `origin` is the `identity` that it had before an edit."""

    name: str
    words: tuple[str, ...]
    origin: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if not (0 < len(self.name) <= MAX_NAME and 0 < len(self.words) <= MAX_ENTRIES):
            raise Malformed("not a word list")
        if not all(0 < len(word) <= MAX_LENGTH for word in self.words):
            raise Malformed("not a card's word")

    @cached_property
    def identity(self) -> str:
        """What a choice of words knows it by: two devices may each have a list of its name."""
        return self.origin or sha256("\n".join(self.words).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Draft:
    name: str
    text: str
    choices: Choices = Choices()


@dataclass(frozen=True)
class Edit:
    """A draft as it is stored. Each editor replaces only its own, so one list may have several."""

    of: str  # the name of the list, or "" for a new one
    began: tuple[str, ...] | None  # that list's words when the draft was begun, if they are known
    draft: Draft


def _with_choices(drafts: Any) -> Any:
    none: Any = {"struck": [], "restored": [], "as_written": [], "flipped": []}
    return {name: {**draft, "choices": none} for name, draft in drafts.items()}


def _as_edits(drafts: Any) -> Any:
    return [{"of": name, "began": None, "draft": draft} for name, draft in drafts.items()]


Lists = tuple[WordList, ...]
Drafts = tuple[Edit, ...]  # the latest first


def _stem(imported: WordList) -> str:
    return imported.name[: MAX_NAME - len(" 99")]


def _copy_of(imported: WordList, lists: Lists) -> WordList | None:
    """The list with its words and its name, but for the numbers that imports add, in either direction."""

    def stem(each: WordList) -> str:
        return re.sub(r"( \d+)+$", "", each.name)[: MAX_NAME - len(" 99")].strip().casefold()

    copies = tuple(kept for kept in lists if kept.words == imported.words and stem(kept) == stem(imported))
    return find(copies, imported.name) or next(iter(copies), None)


def _merge(own: Lists, imported: Lists) -> Lists:
    """Two different lists of one name are both kept, and the imported one gets a number."""
    for new in imported:
        if not _copy_of(new, own):
            own = (*own, replace(new, name=free_name(own, _stem(new))) if find(own, new.name) else new)
    if not fit(own):
        raise ValueError("too many words")
    return own


def _lists_in(saves: Mapping[str, str]) -> Lists:
    try:
        return LISTS.load(saves.get(LISTS.key, ""))
    except Malformed:
        return ()


def _new_names(imported: Lists, merged: Lists) -> dict[str, str]:
    return {each.name: copy.name for each in imported if (copy := _copy_of(each, merged))}


def imported_names(brought: Mapping[str, str], merged: Mapping[str, str]) -> dict[str, str]:
    """From a list's name in the file to its name after the import."""
    return _new_names(_lists_in(brought), _lists_in(merged))


def _follow_lists(drafts: Drafts, brought: Mapping[str, str], merged: Mapping[str, str]) -> Drafts:
    """A draft goes with its list to a new name. Under the old one it would be saved over another list."""
    names = imported_names(brought, merged)

    def follow(edit: Edit) -> Edit:
        name = names.get(edit.of, "")
        draft = replace(edit.draft, name=name) if name and edit.draft.name == edit.of else edit.draft
        return Edit(name, edit.began, draft)

    return tuple(map(follow, drafts))


LISTS = Format[Lists]("word-lists", Lists, merge=_merge, renames=_new_names)
DRAFTS = Format[Drafts](
    "word-list-drafts", Drafts, (_with_choices, _as_edits), merge=unite, follow=_follow_lists
)
# A game's settings name their lists, and may be opened long after. From a former name to the present one.
RENAMES = Format[dict[str, str]]("word-list-renames", dict[str, str], merge=unite_by_key)


def find(lists: Lists, name: str) -> WordList | None:
    return next((kept for kept in lists if kept.name.casefold() == name.casefold()), None)


def free_name(lists: Lists, stem: str) -> str:
    names = chain([stem], (f"{stem} {number}" for number in count(2)))
    return next(name for name in names if not find(lists, name))


def renamed(renames: dict[str, str], old: str, new: str | None) -> dict[str, str]:
    """With None, the list is deleted: its former names must not lead to a later list of its name."""
    names = {former: new if present == old else present for former, present in {**renames, old: old}.items()}
    alive = [(former, present) for former, present in names.items() if present and present != former]
    return dict(alive[-_MAX_RENAMES:])


def download(kept: WordList) -> Download:
    name = re.sub(r'[\\/:*?"<>|]', "_", kept.name)
    return Download(f"{name}.txt", "\ufeff" + write(kept.words))  # the mark tells Notepad that this is UTF-8


def put(lists: Lists, new: WordList, in_place_of: str) -> Lists:
    old = find(lists, in_place_of)
    return (
        tuple(replace(new, origin=kept.identity) if kept is old else kept for kept in lists)
        if old
        else (*lists, new)
    )


def fit(lists: Lists) -> bool:
    return sum(len(word) + len('"",') for kept in lists for word in kept.words) <= MAX_CHARACTERS
