"""What a guest and the host say to each other inside their sealed session.

No message names its sender: the session does. Actions and views are in the game's own formats.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from base.codec import Between, Data, Length
from base.errors import Malformed
from base.game import Games
from engine.room.parcels import MAX_PARCEL, ParcelIds
from engine.room.room import Count, Match, Moment, Room
from engine.room.saves import SavedRoom
from engine.room.sight import Sight
from net.secure.crypto import DeviceId, PublicKey, Signature
from net.secure.host_claim import HostClaim, Rank, Warrant
from net.table.history import History, Trail
from net.table.roster import Language, MemberId, Name, Roster, clean_name
from net.wire.limits import MAX_ACTION, MAX_MEMBERS, MAX_SIDE_BODY
from net.wire.powers import Digest, Door, Password, Power

Applied = Annotated[Mapping[MemberId, Count], Length(0, MAX_MEMBERS)]


@dataclass(frozen=True, order=True)
class Progress:
    """Of two copies of a table, the one with more progress is the one to carry on from.

    `era` rises each time a host gathers a majority, and `serial` with each change made while it lasts.
    `played` counts the moves made since, without one.
    """

    era: Count = 1
    serial: Count = 1
    played: Count = 0


@dataclass(frozen=True)
class Position:
    """How far a returning member has seen the table get, and under a host of which rank.

    `last_match` is as their screen last showed it.
    """

    progress: Progress
    rank: Rank
    last_match: Annotated[tuple[Trail, ...], Length(0, 1)]
    has_copy: bool  # from which the game could go on
    from_save: bool  # so they may have seen more, and lost it


@dataclass(frozen=True)
class Hello:
    """The first message of a session: the device's key, and its signature over the handshake."""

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
    position: Position | None = None
    parcels: ParcelIds = ()  # those that need not be sent again
    beside: DeviceId | None = None  # the first tab, of a browser that joins as someone else too
    voucher: Digest | None = None  # see `Leave`
    language: Language = "ru"


@dataclass(frozen=True)
class Move:
    """The sender's `number`-th action, made as `who` while looking at the view of the moment `seen`."""

    number: Count
    seen: Moment
    action: Annotated[str, Length(0, MAX_ACTION)]
    who: Annotated[str, Length(0, 128)] = ""
    parcel: Annotated[str, Length(1, MAX_PARCEL)] | None = None


@dataclass(frozen=True)
class Parcel:
    """From the host to whoever may see it, or from a member to a new host who lacks it."""

    text: str


@dataclass(frozen=True)
class Holding:
    """The sender has the update with this serial."""

    serial: Count


@dataclass(frozen=True)
class Claim:
    """A request for an absent member's seat, which the host may grant."""

    seat: MemberId | None


@dataclass(frozen=True)
class Reads:
    """The sender's screen has changed its language."""

    language: Language


@dataclass(frozen=True)
class Leave:
    """Give up the seat. One display that joins with this `voucher` needs no password or approval."""

    voucher: Digest | None = None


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
class Credentials:
    """What a member needs, besides the view and the roster, to take over.

    A `reserve` warrant is of a past term, so that the host and every heir outrank it.
    """

    warrant: Warrant
    password: Digest | None
    typed_password: Password | None = None
    reserve: bool = False


@dataclass(frozen=True)
class Update:
    """The whole table as one member may see it. `room` and `roster` are left out while they have not changed.

    `missing` are the parcels that the host lacks.
    """

    serial: Count
    room: Room | None
    match: Match | None
    views: Mapping[str, Data]
    history: History
    applied: Applied
    roster: Roster | None = None
    estate: Credentials | None = None
    progress: Progress = Progress()
    missing: ParcelIds = ()

    def sight(self, games: Games, member: str) -> Sight:
        """Raises Malformed."""
        if self.room is None or (self.views and not self.match):
            raise Malformed("an update without its room or its match")
        rules = games(self.room.game)
        views = {who: rules.views.decode(view) for who, view in self.views.items()}
        return Sight(rules, member, self.room, self.match, views)


@dataclass(frozen=True)
class AskCopy:
    """The host is behind the addressee, and would catch up."""


@dataclass(frozen=True)
class Copy:
    """The sender's last update, whose host had this `claim`, and for how long the clocks ran after it."""

    claim: HostClaim
    update: Update
    age: Annotated[float, Between(0, 10**6)]


@dataclass(frozen=True)
class Rejected:
    number: Count
    reason: Annotated[str, Length(1, 100)]


@dataclass(frozen=True)
class Confirmed:
    """Enough members hold the addressee's moves up to `number` that a takeover will keep them."""

    number: Count


@dataclass(frozen=True)
class Promote:
    """The host asks an heir to take over now, and passes on all that it knows."""

    game: SavedRoom
    history: History
    applied: Applied
    progress: Progress


FromMember = Move | Parcel | Holding | Rename | Reads | Claim | Leave | Side | Signal | Power
ToHost = Hello | Join | Copy | StepOut | FromMember
ToGuest = Denied | Update | Parcel | Door | Rejected | Confirmed | AskCopy | Promote | Side | Signal
