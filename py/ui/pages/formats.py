"""Every format a device stores. Each has a sample of each released version in tests/samples/."""

from importlib import import_module
from typing import Any

from base.saves import Format
from ui.play import catalogue

# The modules that define the formats which belong to no game.
_MODULES = (
    "net.saves",
    "ui.core.bookmarks",
    "ui.core.preferences",
    "ui.friends.book",
    "ui.table.chat.log",
    "ui.table.screens.own_servers",
    "ui.table.screens.recent",
    "ui.table.voice.saves",
    "ui.words.lists.saves",
    "ui.words.saves",
)


def all_formats() -> dict[str, Format[Any]]:
    """By key. This imports every game, so it is for export and import only."""
    modules = map(import_module, [*_MODULES, *(module for box in catalogue.boxes() for module in box.saves)])
    return {
        each.key: each for module in modules for each in vars(module).values() if isinstance(each, Format)
    }
