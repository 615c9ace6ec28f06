"""What the home screen, the routes, invitations and the export know of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ui.core.node import Node
from ui.core.text import Text


@dataclass(frozen=True)
class Way:
    """A way to play on one device, and how many people it suits."""

    route: str
    people: range
    against_bots: bool = False  # in a game of teams, the people start out in one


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
    ways: tuple[Way, ...]
    best_for: range = range(0)  # how many people it is at its best with
    honour: Text | None = None  # on the podium, for whoever has won it most often
    resume: Mapping[str, Text] = field(default_factory=dict)  # «Продолжить» by screen, if it has several
    takeover: Text | None = None  # what a new host loses, if that is not simply the round
    redone: Text | None = None  # and what everyone is then told

    @property
    def front(self) -> str:
        return next(iter(self.screens))

    def way_for(self, count: int) -> Way:
        """The one that suits so many, or else comes nearest."""
        return min(self.ways, key=lambda way: max(way.people.start - count, count - way.people[-1]))

    def suits(self, count: int) -> bool:
        return count in self.way_for(count).people
