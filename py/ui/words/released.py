"""The last settings that earlier releases stored for each word game. They know a list by its name alone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from engine.room.actions import ChooseWords
from engine.words.choice import WordChoice
from ui.core.effects import Effect
from ui.core.screen import Context
from ui.play import age
from ui.play.contract import Act
from ui.play.memory import SETTINGS
from ui.words.lists.saves import imported_names

S = TypeVar("S")


def follow_lists(settings: S, brought: Mapping[str, str], merged: Mapping[str, str]) -> S:
    """Imported settings keep their lists, though the import may have numbered them."""
    old: Any = settings
    names, words = imported_names(brought, merged), old.words
    followed: S = replace(
        old, words=replace(words, lists=frozenset(names.get(each, each) for each in words.lists))
    )
    return followed


def recall_words(words: WordChoice, ctx: Context) -> list[Effect]:
    """Unless this device has chosen others since."""
    last = ctx.load(SETTINGS)
    return (
        [] if (last and last.words) or words == WordChoice() else [Act(ChooseWords(age.for_families(words)))]
    )
