"""What the person at this device can ask of the table."""

from dataclasses import dataclass

from base.game import Action
from engine.room.room import Moment
from net.wire.messages import Claim, Join, Leave, Reads, Rename, Side, Signal, StepOut
from net.wire.powers import Approve, CloseTable, Decline, GiveSeat, Power, Remove, SetEntry, SetPassword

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
    "Reads",
    "Remove",
    "Rename",
    "Request",
    "SetEntry",
    "SetPassword",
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


HostCommand = PlayAs | Forward | HandOver | Power
# These go to the host as they are.
Request = Claim | Rename | Reads | Side | Signal
Command = HostCommand | Request | Play | TryPassword | TakeOver | Leave | StepOut
