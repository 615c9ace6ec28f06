"""Own lists in a choice of words: which lists it means by now, and their share of a deal."""

from dataclasses import replace

from engine.words.choice import WordChoice
from ui.core.screen import Context
from ui.words.lists import saves
from ui.words.lists.saves import LISTS, RENAMES, WordList
from ui.words.saves import OWN_SHARE

_USUAL_SHARE = 8  # about a third of a board


def share(ctx: Context) -> int:
    """Out of a board's 25 cards."""
    return ctx.load(OWN_SHARE) or _USUAL_SHARE


def chosen(words: WordChoice, ctx: Context) -> dict[str, WordList | None]:
    """The list behind each chosen name. It may have been renamed or deleted, or be another device's."""
    lists = (ctx.load(LISTS) or ()) if words.lists else ()

    def find(name: str) -> WordList | None:
        named = saves.find(lists, name)
        if name not in words.origins:  # an earlier release chose it
            return named or saves.find(lists, (ctx.load(RENAMES) or {}).get(name, ""))
        return next((each for each in (named, *lists) if each and each.identity == words.origins[name]), None)

    return {name: find(name) for name in sorted(words.lists)}


def with_lists(words: WordChoice, lists: list[WordList]) -> WordChoice:
    origins = {each.name: each.identity for each in lists}
    return replace(words, lists=frozenset(origins), origins=origins)


def present(words: WordChoice, ctx: Context) -> list[WordList]:
    return [each for each in chosen(words, ctx).values() if each]
