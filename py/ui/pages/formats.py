"""Every format a device stores. Each has a sample of each of its versions in tests/samples/."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any

from base.saves import Format
from ui.core.text import Text
from ui.daily import lid as daily
from ui.kit import common
from ui.play import catalogue

_TABLES = Text("Столы", "Tables")
_COMPANY = Text("Игроки и счёт", "Players and their score")
_OTHER = Text("Прочее", "Other data")

# The modules that define the formats which belong to no game, and what a player would call their data.
_MODULES = {
    "net.table.saves": _TABLES,
    "ui.core.bookmarks": Text("Начатые партии", "Games in progress"),
    "ui.core.preferences": common.SETTINGS,
    "ui.daily.saves": daily.TITLE,
    "ui.friends.book": common.FRIENDS,
    "ui.play.tasks.saves": Text("Задания", "Tasks"),
    "ui.play.company": _COMPANY,
    "ui.play.headcount": _COMPANY,
    "ui.play.memory": Text("Настройки игр", "The games' settings"),
    "ui.play.records": Text("Рекорды", "Records"),
    "ui.table.befriend.saves": common.FRIENDS,
    "ui.table.chat.saves": Text("Чат", "Chat"),
    "ui.table.screens.own_servers": Text("Свои серверы", "Your own servers"),
    "ui.table.screens.recent": _TABLES,
    "ui.table.voice.saves": Text("Голос и видео", "Voice and video"),
    "ui.words.lists.saves": common.OWN_WORDS,
    "ui.words.saves": Text("Слова", "Words"),
}


@cache
def all_formats() -> Mapping[str, Format[Any]]:
    """By key. This imports every game, so it is for the settings page only."""
    return {saved.key: saved for saved, _ in _titled()}


def find(key: str) -> Format[Any] | None:
    """A format with many saves, such as a table's, extends its key after a colon."""
    saved = all_formats().get(key.partition(":")[0])
    return replace(saved, key=key) if saved else None


def title(key: str) -> Text:
    return next((title for saved, title in _titled() if saved.key == key.partition(":")[0]), _OTHER)


def _titled() -> Iterator[tuple[Format[Any], Text]]:
    games = [(module, box.title) for box in catalogue.boxes() for module in box.saves]
    for module, title in (*_MODULES.items(), *games):
        yield from (
            (each, title) for each in vars(import_module(module)).values() if isinstance(each, Format)
        )
