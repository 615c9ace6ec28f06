"""The last settings that earlier releases stored for each word game. They know a list by its name alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from base.game import Action
from base.saves import Format
from engine.room.actions import ChooseWords
from engine.words.choice import WordChoice
from ui.core.effects import Effect
from ui.core.screen import Context
from ui.play import age
from ui.play.contract import Act
from ui.play.memory import SETTINGS
from ui.words.lists.saves import imported_names


@dataclass(frozen=True)
class Settings:
    """A game that had options extends it."""

    words: WordChoice = WordChoice()


S = TypeVar("S", bound=Settings)


def settings_format(key: str, kind: type[S]) -> Format[S]:
    return Format[S](key, kind, follow=_follow_lists)


def recall(
    saved: Format[S], options: Callable[[S], Action] | None = None
) -> Callable[[object, Context], list[Effect]]:
    """For a `Game`. The words are left alone if this device has chosen others since."""

    def moves(_scene: object, ctx: Context) -> list[Effect]:
        old, last = ctx.load(saved), ctx.load(SETTINGS)
        effects: list[Effect] = [Act(options(old))] if old and options else []
        if old and old.words != WordChoice() and not (last and last.words):
            effects.append(Act(ChooseWords(age.for_families(old.words))))
        return effects

    return moves


def _follow_lists(settings: S, brought: Mapping[str, str], merged: Mapping[str, str]) -> S:
    """Imported settings keep their lists, though the import may have numbered them."""
    names, words = imported_names(brought, merged), settings.words
    return replace(settings, words=replace(words, lists=frozenset(names.get(it, it) for it in words.lists)))
