"""Which module draws which route. A module is imported on its first visit, and names its screen SCREEN."""

from importlib import import_module
from typing import Any

from base.links import trimmed
from ui.core.screen import Screen
from ui.play import catalogue

HOME = ""

# Routes are public: people keep links to them.
SCREENS = {
    HOME: "ui.pages.home",
    "settings": "ui.pages.settings",
    "privacy": "ui.pages.privacy",
    "table": "ui.table.screens.screen",
    "join": "ui.table.screens.enter",
    "check": "ui.table.screens.check",
    "friends": "ui.friends.screen",
    "daily": "ui.daily.screen",
    "lists": "ui.words.lists.screen",
    **{name: module for box in catalogue.boxes() for name, module in box.screens.items()},
}

# Screens that run beside whichever is open. One starts with the app when a save has its name as key.
BACKGROUNDS = {"reachable": "ui.friends.incoming"}


def split(route: str) -> tuple[str, str]:
    """A screen's name and the path inside it; an unknown route leads home.

    >>> split("/nowhere/at/all")
    ('', '')
    """
    name, _, path = trimmed(route).strip("/").partition("/")
    if name == "screen":  # the table that it founds stays open as the address changes to the table's own
        return "table", name
    return (name, path) if name in SCREENS else (HOME, "")


def load(name: str) -> Screen[Any]:
    screen: Screen[Any] = import_module((SCREENS | BACKGROUNDS)[name]).SCREEN
    return screen
