"""Edits not yet kept, and how they meet a list that has changed since they were begun."""

from collections.abc import Collection

from base.saves import surviving
from engine.words.compare import fold
from ui.core.effects import Effect, Save
from ui.core.screen import Context
from ui.words.lists.saves import DRAFTS, LISTS, RENAMES, Edit, WordList, find

_GLIMPSE = 20


def present(name: str, ctx: Context) -> WordList | None:
    """The list that had this name, whatever it is called now."""
    lists = ctx.load(LISTS) or ()
    return find(lists, name) or find(lists, (ctx.load(RENAMES) or {}).get(name, "")) if name else None


def of(name: str, ctx: Context) -> list[Edit]:
    """A list's drafts, the latest first. Those of a list that is gone count as a new list's."""
    kept = present(name, ctx)
    return [edit for edit in ctx.load(DRAFTS) or () if present(edit.of, ctx) is kept]


def swap(old: Collection[Edit | None], new: Edit | None, ctx: Context) -> Effect:
    others = tuple(edit for edit in ctx.load(DRAFTS) or () if edit not in old and edit != new)
    return Save(DRAFTS, (new, *others) if new else others)


def glimpse(edit: Edit) -> str:
    """Enough to tell it from another. Words are mostly added at the end."""
    if edit.draft.name.strip() not in ("", edit.of):
        return edit.draft.name
    return "…" + " ".join(edit.draft.text.split())[-_GLIMPSE:]


def joined(began: tuple[str, ...], edited: tuple[str, ...], now: tuple[str, ...]) -> tuple[str, ...]:
    """The edited words, with what the list has gained and lost since the edit began."""
    if now == began:
        return edited
    own: tuple[str, ...] = surviving(edited, began, now)
    known = set(map(fold, own))
    return (*own, *(word for word in surviving(now, began, edited) if fold(word) not in known)) or edited
