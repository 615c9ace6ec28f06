"""Every format a device stores. Each has a sample of each released version in tests/samples/."""

from importlib import import_module
from typing import Any

from base.saves import Format

_HOMES = (
    "net.saves:SAVED",
    "ui.core.bookmarks:BOOKMARKS",
    "ui.table.chat.log:LOG",
    "ui.games.codenames.saves:LAST_SETTINGS",
    "ui.games.codenames.saves:USED_WORDS",
    "ui.games.codenames.local.saves:DEVICE_GAME",
    "ui.games.codenames.local.saves:KEY_MARKS",
    "ui.games.codenames.local.saves:SOLO_GAME",
    "ui.friends.book:FRIENDS",
    "ui.friends.book:REACHABLE",
    "ui.games.liars_dice.record:RECORD",
    "ui.games.liars_dice.saves:SET_UP",
    "ui.games.liars_dice.saves:SITTING",
    "ui.core.preferences:PREFERENCES",
    "ui.table.screens.recent:RECENT",
    "ui.games.seven_eight_nine.saves:SET_UP",
    "ui.games.seven_eight_nine.saves:SITTING",
    "ui.games.seven_eight_nine.saves:TASKS",
    "ui.table.screens.own_servers:OWN_SERVERS",
    "ui.table.voice.saves:CALLS",
    "ui.table.voice.saves:GEAR",
    "ui.words.lists.saves:DRAFTS",
    "ui.words.lists.saves:LISTS",
)


def all_formats() -> dict[str, Format[Any]]:
    """By key. This imports every game, so it is for export and import only."""
    formats = (getattr(import_module(module), name) for module, name in (home.split(":") for home in _HOMES))
    return {saved.key: saved for saved in formats}
