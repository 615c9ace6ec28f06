"""What friendship asks of the browser."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from net.finding.friends import Correspondent, Letter
from net.secure.crypto import Crypto
from ui.core.effects import Effect

# These come and go separately, so each has connections of its own.
LineName = Literal["waiting", "inviting", "digits"]


@dataclass(frozen=True)
class WithCrypto(Effect):
    """Answered with whatever `work` returns, or not at all if it raises Malformed."""

    work: Callable[[Crypto], Awaitable[object]]


@dataclass(frozen=True)
class Subscribe(Effect):
    """Hear these friends' letters, and no one else's. With no friends, the line is closed."""

    line: LineName
    friends: tuple[Correspondent, ...]


@dataclass(frozen=True)
class Post(Effect):
    """Delivery is not promised. Without `via`, a relay that they were heard by, a few are tried in turn."""

    line: LineName
    friend: Correspondent
    letter: Letter
    via: str | None = None


@dataclass(frozen=True)
class Heard:
    friend: Correspondent
    letter: Letter
    via: str | None = None


@dataclass(frozen=True)
class Online:
    """Whether any relay answers on the line."""

    online: bool
