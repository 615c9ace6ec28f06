"""Which module draws which route. A module is imported on its first visit, and names its screen SCREEN."""

from importlib import import_module
from typing import Any

from ui.screen import Screen

HOME = ""

# Routes are public: people keep links to them.
SCREENS = {
    HOME: "ui.home",
    "liar": "ui.liars_dice.screen",
    "789": "ui.seven_eight_nine.screen",
    "settings": "ui.settings.screen",
    "privacy": "ui.settings.privacy",
    "code": "ui.codenames.screen",
    "device": "ui.codenames_local.device",
    "solo": "ui.codenames_local.solo",
    "key": "ui.codenames_local.key_screen",
    "table": "ui.table.screen",
    "check": "ui.connection_check.screen",
    "friends": "ui.friends.screen",
    "lists": "ui.wordlists.screen",
}

# Screens that run beside whichever is open. One starts with the app when a save has its name as key.
BACKGROUNDS = {"reachable": "ui.friends.doorbell"}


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
