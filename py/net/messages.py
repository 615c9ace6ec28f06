"""What a guest and the host say to each other inside their sealed pair.

No message names its sender: the pair does. Actions and views are the game's own JSON text.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from base.codec import Length
from base.evening import Evening, Moment
from net.limits import MAX_MEMBERS, MAX_SIDE_BODY
from net.roster import MemberId, Name, Roster, clean_name
from net.secure.crypto import PublicKey, Signature
from net.secure.host_claim import Count, Warrant

Digest = Annotated[str, Length(1, 100)]
Applied = Annotated[Mapping[MemberId, Count], Length(0, MAX_MEMBERS)]


@dataclass(frozen=True)
class Hello:
    """The first message of a pair: the device's key, and its signature over the handshake."""

    key: PublicKey
    signature: Signature


@dataclass(frozen=True)
class Rename:
    name: Name

    def __post_init__(self) -> None:
        if self.name != clean_name(self.name):
            raise ValueError("not a clean name")


@dataclass(frozen=True)
class Join(Rename):
    """Rejoining is the same as joining. A known device needs no password."""

    display: bool = False
    password: Digest | None = None


@dataclass(frozen=True)
class Move:
    """The sender's `number`-th action, made while looking at the view of the moment `seen`."""

    number: Count
    seen: Moment
    action: str


@dataclass(frozen=True)
class Holding:
    """An heir has stored the update with this serial."""

    serial: Count


@dataclass(frozen=True)
class Claim:
    """A request for an absent member's seat, which the host may grant."""

    seat: MemberId | None


@dataclass(frozen=True)
class Leave:
    """Give up the seat."""


@dataclass(frozen=True)
class StepOut:
    """Keep the seat, but be shown as away at once."""


@dataclass(frozen=True)
class Side:
    """Talk beside the game, for one member or for all. The host overwrites `sender`."""

    kind: Annotated[str, Length(1, 30)]
    body: Annotated[str, Length(0, MAX_SIDE_BODY)]
    to: MemberId | None = None
    sender: MemberId | None = None


@dataclass(frozen=True)
class Signal:
    """WebRTC signalling. `other` is the addressee on the way to the host, and the sender after it."""

    other: MemberId
    body: Annotated[str, Length(1, 16_000)]


Denial = Literal[
    "password_needed",
    "wrong_password",
    "too_many_guesses",
    "awaiting_approval",
    "declined",
    "locked",
    "full",
    "removed",
    "replaced",
    "closed",
    "moved",
]


@dataclass(frozen=True)
class Denied:
    reason: Denial


@dataclass(frozen=True)
class Estate:
    """What an heir needs, besides the view and the roster, to take over."""

    warrant: Warrant
    password: Digest | None


@dataclass(frozen=True)
class Update:
    """The whole table as one member may see it. `roster` is left out while it has not changed."""

    serial: Count
    evening: Evening
    view: str
    applied: Applied
    roster: Roster | None = None
    estate: Estate | None = None


@dataclass(frozen=True)
class Rejected:
    number: Count
    reason: Annotated[str, Length(1, 100)]


@dataclass(frozen=True)
class Confirmed:
    """Every heir holds the addressee's moves up to `number`, so no takeover can undo them."""

    number: Count


@dataclass(frozen=True)
class Crown:
    """The host asks an heir to take over now."""


ToHost = Hello | Join | Rename | Move | Holding | Claim | Leave | StepOut | Side | Signal
ToGuest = Denied | Update | Rejected | Confirmed | Crown | Side | Signal
