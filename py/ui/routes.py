"""Which module draws which route. A module is imported on its first visit, and names its screen SCREEN."""

from importlib import import_module
from typing import Any

from ui.core.screen import Screen

HOME = ""

# Routes are public: people keep links to them.
SCREENS = {
    HOME: "ui.pages.home",
    "liar": "ui.games.liars_dice.screen",
    "789": "ui.games.seven_eight_nine.screen",
    "settings": "ui.pages.settings",
    "privacy": "ui.pages.privacy",
    "code": "ui.games.codenames.screen",
    "device": "ui.games.codenames.local.device",
    "solo": "ui.games.codenames.local.solo",
    "key": "ui.games.codenames.local.key_screen",
    "table": "ui.table.screens.screen",
    "check": "ui.table.screens.check",
    "friends": "ui.friends.screen",
    "lists": "ui.words.lists.screen",
}

# Screens that run beside whichever is open. One starts with the app when a save has its name as key.
BACKGROUNDS = {"reachable": "ui.friends.incoming"}


def split(route: str) -> tuple[str, str]:
    """A screen's name and the path inside it; an unknown route leads home.

    >>> split("/nowhere/at/all")
    ('', '')
    """
    name, _, path = route.strip("/").partition("/")
    return (name, path) if name in SCREENS else (HOME, "")


def load(name: str) -> Screen[Any]:
    screen: Screen[Any] = import_module((SCREENS | BACKGROUNDS)[name]).SCREEN
    return screen
