"""What the home screen, the routes, invitations and the export know of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ui.core.node import Node
from ui.core.text import Text


@dataclass(frozen=True)
class Way:
    """A way to play on one device, and how many people it suits."""

    label: Text
    route: str
    people: range = range(0)


@dataclass(frozen=True)
class Box:
    """`screens` maps a route's first part to the module whose SCREEN draws it; the lid opens the first."""

    title: Text
    tagline: Text
    pitch: Text  # how it is played, in three lines, for an invited guest
    players: Text
    picture: Callable[[], Node]
    screens: Mapping[str, str]
    saves: tuple[str, ...]  # the modules that define its stored formats
    ways: tuple[Way, ...] = ()
    resume: Mapping[str, Text] = field(default_factory=dict)  # «Продолжить», by the screen that bookmarks
    takeover: Text | None = None  # what a new host loses, if that is not simply the round

    @property
    def front(self) -> str:
        return next(iter(self.screens))
