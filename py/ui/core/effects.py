"""What a screen asks the world to do. An effect is data; the app or the browser layer carries it out.

A control may send an effect in place of a message: `click=Return("/")`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

from base.saves import Format
from ui.core.node import Message, Node

T = TypeVar("T")


@dataclass(frozen=True)
class Effect:
    """Answers come back to the screen that asked, and are dropped once it has closed."""


@dataclass(frozen=True)
class Relayed(Effect):
    """Comes back to its own screen as a message. So a component speaks to the screen that embeds it."""


@dataclass(frozen=True)
class Save(Effect, Generic[T]):
    """`then` gets whether the value reached the storage. If not, it is kept in memory and tried again."""

    saved: Format[T]
    value: T
    then: Callable[[bool], object] | None = None


@dataclass(frozen=True)
class Erase(Effect):
    saved: Format[Any]


@dataclass(frozen=True)
class ReplaceSaves(Effect):
    """Swap everything stored for `texts`, all or nothing, and say which."""

    texts: dict[str, str]
    then: Callable[[bool], Message]


@dataclass(frozen=True)
class RestartOtherTabs(Effect):
    """Everything has been erased, and they must not write back what they hold."""


@dataclass(frozen=True)
class Bookmark(Effect):
    """Offer this screen's game on the home screen at `route`, or stop offering it."""

    route: str | None


@dataclass(frozen=True)
class Notify(Effect):
    """A short message that goes away by itself."""

    text: str


@dataclass(frozen=True)
class Announce(Effect):
    """Words for a screen reader alone."""

    text: str


@dataclass(frozen=True)
class Ask(Effect):
    """Ask first; `then` is the message or effect that a yes sends."""

    question: str
    yes: str
    then: Message
    detail: str = ""


@dataclass(frozen=True)
class Tell(Effect):
    """Send a message to a background screen, starting it if need be."""

    background: str
    message: Message


@dataclass(frozen=True)
class Go(Effect):
    """Open a route such as "/liar/play". With `replace`, Back skips the route being left."""

    route: str
    replace: bool = False


@dataclass(frozen=True)
class ShowRoute(Effect):
    """Put another route to the open screen in the address bar. Nothing opens."""

    route: str


@dataclass(frozen=True)
class Return(Effect):
    """Go back if that leads to `route` (with `anywhere`, to any of our routes); else open it in place."""

    route: str
    anywhere: bool = False


@dataclass(frozen=True)
class After(Effect):
    """There is no cancelling: let the message say which moment it was meant for."""

    seconds: float
    message: Message


class Cue(Enum):
    TAP = "tap"
    ROLL = "roll"
    LIFT = "lift"
    TURN = "turn"  # it is this player's move, in any game
    BELL = "bell"  # someone is calling, or is at the door
    TICK = "tick"
    GOOD = "good"
    BAD = "bad"
    WIN = "win"
    LOSE = "lose"
    DOOM = "doom"
    HORN = "horn"  # heard across a noisy room


@dataclass(frozen=True)
class Sound(Effect):
    """A short sound with its vibration, unless the player has muted them."""

    cue: Cue
    delay: float = 0.0
    loud: bool = False  # heard through an iPhone's silent switch; the app sets it, if the player has asked
    felt_only: bool = False  # another screen in the room makes the sound


@dataclass(frozen=True)
class Fetch(Effect):
    """One of the site's own files; None when it cannot be had, or its download has stalled."""

    path: str
    then: Callable[[bytes | None], Message]


@dataclass(frozen=True)
class LoadPack(Effect):
    """Make the modules of a pack that the build put off importable; `then` gets whether that worked."""

    name: str
    then: Callable[[bool], object]


@dataclass(frozen=True)
class PickFile(Effect):
    """Let the player choose a file; `then` gets its name and at most `limit + 1` of its bytes."""

    accept: str
    limit: int
    then: Callable[[str, bytes], Message]


@dataclass(frozen=True)
class Download(Effect):
    name: str
    text: str


@dataclass(frozen=True)
class Copy(Effect):
    """Put `text` on the clipboard; `then` gets whether that worked."""

    text: str
    then: Callable[[bool], Message]


@dataclass(frozen=True)
class Share(Effect):
    """Open the system's share sheet; `then` gets False where there is none."""

    text: str
    url: str
    then: Callable[[bool], Message]


@dataclass(frozen=True)
class SharePicture(Effect):
    """Hand `name`.png to the share sheet, or else download it. `failed` is sent if it cannot be made.

    `draw` gives an `svg` with a width and a height. It sees neither the page's styles nor its fonts.
    """

    name: str
    draw: Callable[[], Node]
    failed: Message


@dataclass(frozen=True)
class KeepAwake(Effect):
    """Keep the display on, until asked otherwise or the screen closes."""

    on: bool


@dataclass(frozen=True)
class ScrollToTop(Effect):
    """For a new scene on the same route. A new route starts from its top anyway."""


@dataclass(frozen=True)
class ApplyUpdate(Effect):
    pass


@dataclass(frozen=True)
class Install(Effect):
    pass
