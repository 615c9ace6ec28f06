"""What the person at this device can ask of the table."""

from dataclasses import dataclass

from base.game import Action
from engine.room.room import Moment
from net.table.roster import Entry
from net.wire.messages import Claim, Join, Leave, Rename, Side, Signal, StepOut

__all__ = [
    "Approve",
    "Claim",
    "CloseTable",
    "Command",
    "Decline",
    "Forward",
    "GiveSeat",
    "HandOver",
    "HostCommand",
    "Join",
    "Leave",
    "Play",
    "PlayAs",
    "Remove",
    "Rename",
    "Request",
    "SetEntry",
    "Side",
    "Signal",
    "StepOut",
    "TakeOver",
    "TryPassword",
]


@dataclass(frozen=True)
class Play:
    """An action, made while looking at the view of this moment. With no `who`, it is the device's owner's."""

    action: Action
    seen: Moment
    who: str = ""
    parcel: str | None = None


@dataclass(frozen=True)
class TryPassword:
    password: str


@dataclass(frozen=True)
class TakeOver:
    pass


@dataclass(frozen=True)
class PlayAs:
    """The host moves for a seat that a computer plays."""

    who: str
    action: Action
    seen: Moment


@dataclass(frozen=True)
class Forward:
    """The host lets a side message through."""

    side: Side


@dataclass(frozen=True)
class HandOver:
    member: str


@dataclass(frozen=True)
class Remove:
    member: str


@dataclass(frozen=True)
class SetEntry:
    entry: Entry


@dataclass(frozen=True)
class Approve:
    device: str


@dataclass(frozen=True)
class Decline:
    device: str


@dataclass(frozen=True)
class GiveSeat:
    seat: str
    device: str


@dataclass(frozen=True)
class CloseTable:
    pass


HostCommand = PlayAs | Forward | HandOver | Remove | SetEntry | Approve | Decline | GiveSeat
# These go to the host as they are.
Request = Claim | Rename | Side | Signal
Command = HostCommand | Request | Play | TryPassword | TakeOver | CloseTable | Leave | StepOut
