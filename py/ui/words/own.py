"""Own lists in a choice of words: which lists its names mean by now, and their share of a board."""

from dataclasses import replace

from engine.words.choice import ChooseWords, WordChoice
from ui.core.effects import Effect, Notify
from ui.core.screen import Context
from ui.core.text import Text
from ui.play.contract import Act
from ui.words import memory
from ui.words.lists import saves
from ui.words.lists.saves import LISTS, RENAMES, WordList
from ui.words.saves import OWN_SHARE

GONE = Text(
    "Списка «{name}» нет на этом устройстве, поэтому он больше не выбран.",
    "“{name}” is not on this device, so it is no longer chosen.",
)
NO_REMATCH = Text(
    "Списка «{name}» нет на этом устройстве. Нажмите «Новая игра» и выберите слова.",
    "“{name}” is not on this device. Press “New game” and choose the words.",
)

_USUAL_SHARE = 8  # about a third of a board


def share(ctx: Context) -> int:
    return ctx.load(OWN_SHARE) or _USUAL_SHARE


def chosen(words: WordChoice, ctx: Context) -> dict[str, WordList | None]:
    """The list behind each chosen name. It may have been renamed or deleted, or be a former host's."""
    if not words.lists:
        return {}
    lists, renames = ctx.load(LISTS) or (), ctx.load(RENAMES) or {}
    return {
        name: saves.find(lists, name) or saves.find(lists, renames.get(name, ""))
        for name in sorted(words.lists)
    }


def is_any_lost(words: WordChoice, ctx: Context) -> bool:
    """Another tab may delete a list at any moment."""
    return None in chosen(words, ctx).values()


def correct(words: WordChoice, for_bots: bool, ctx: Context) -> list[Effect]:
    """What makes the choice true again, if it is not: new names are taken, and a lost list is announced."""
    found = chosen(words, ctx)
    true = replace(words, lists=frozenset(kept.name for kept in found.values() if kept))
    if true == words:
        return []
    if not (true.packs or true.lists):
        true = memory.still_fitting(None, for_bots, ctx)
    gone = " ".join(ctx.say(GONE, name=name) for name, kept in found.items() if kept is None)
    return [Act(ChooseWords(true)), *([Notify(gone)] if gone else [])]


def point_to_the_lobby(words: WordChoice, ctx: Context) -> Effect:
    """For a choice with a lost list, where it cannot be corrected."""
    name = next(name for name, kept in chosen(words, ctx).items() if kept is None)
    return Notify(ctx.say(NO_REMATCH, name=name))
