"""Every format a device stores. Each has a sample of each released version in tests/samples/."""

from importlib import import_module
from typing import Any

from base.saves import Format

_HOMES = (
    "net.saved:SAVED",
    "ui.bookmarks:BOOKMARKS",
    "ui.chat.log:LOG",
    "ui.codenames.saved:LAST_SETTINGS",
    "ui.codenames.saved:USED_WORDS",
    "ui.codenames_local.saved:DEVICE_GAME",
    "ui.codenames_local.saved:KEY_MARKS",
    "ui.codenames_local.saved:SOLO_GAME",
    "ui.friends.book:FRIENDS",
    "ui.friends.book:REACHABLE",
    "ui.liars_dice.record:RECORD",
    "ui.liars_dice.saves:SET_UP",
    "ui.liars_dice.saves:SITTING",
    "ui.preferences:PREFERENCES",
    "ui.recent:RECENT",
    "ui.seven_eight_nine.saves:SET_UP",
    "ui.seven_eight_nine.saves:SITTING",
    "ui.seven_eight_nine.saves:TASKS",
    "ui.table.own_servers:OWN_SERVERS",
    "ui.voice.saves:CALLS",
    "ui.voice.saves:GEAR",
    "ui.wordlists.saved:DRAFTS",
    "ui.wordlists.saved:LISTS",
)


def all_formats() -> dict[str, Format[Any]]:
    """By key. This imports every game, so it is for export and import only."""
    formats = (getattr(import_module(module), name) for module, name in (home.split(":") for home in _HOMES))
    return {saved.key: saved for saved in formats}
