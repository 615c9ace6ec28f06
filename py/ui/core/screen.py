"""The shape of a screen, and what it is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from base.env import Env
from base.saves import Format
from ui.core.effects import Effect
from ui.core.node import Child, Node
from ui.core.preferences import Preferences
from ui.core.site_status import SiteStatus
from ui.core.storage import Storage
from ui.core.text import Plural, Text

M = TypeVar("M")
T = TypeVar("T")

Step: TypeAlias = tuple[M, Sequence[Effect]]


class Quiet:
    """A message that often changes nothing. The page is drawn after it only if the model has changed.

    So a model keeps what it never shows, such as a timer's serial, in fields with `compare=False`.
    """


@dataclass(frozen=True)
class Context(Env):
    """The world as a screen may read it. To change it, a screen returns effects."""

    unix_time: float
    address: str  # the page's URL without its fragment
    site: SiteStatus
    preferences: Preferences
    storage: Storage
    route: str = "/"
    covered: bool = False  # a question or an apology lies over the screen, or the page is hidden
    shown_at: float = 0.0  # when the page last came back from being hidden
    urgent: Child = None  # what every dialog shows first, since it covers the page's banners

    def say(self, text: Text | Plural, /, **values: object) -> str:
        return text.say(self.preferences.language, **values)

    def load(self, saved: Format[T]) -> T | None:
        return self.storage.load(saved)


@dataclass(frozen=True)
class Screen(Generic[M]):
    """Owns every route under its name. `open` and `move` get the rest: "play" for "/liar/play".

    `move` keeps the model across the screen's own routes; without it, or if it gives None, each opens afresh.
    """

    title: Text
    open: Callable[[str, Context], Step[M]]
    update: Callable[[M, Any, Context], Step[M]]
    view: Callable[[M, Context], Node]
    move: Callable[[M, str, Context], Step[M] | None] | None = None
    close: Callable[[M, Context], Sequence[Effect]] | None = None


def still(title: Text, view: Callable[[str, Context], Node]) -> Screen[str]:
    """A screen with nothing to remember but its path."""
    return Screen(title, lambda path, _: (path, ()), lambda path, _message, _: (path, ()), view)
