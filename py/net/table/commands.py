"""What the person at this device can ask of the table."""

from dataclasses import dataclass

from base.evening import Moment
from base.game import Action
from net.table.roster import Entry
from net.wire.messages import Claim, Join, Leave, Rename, Side, Signal, StepOut

__all__ = [
    "Approve",
    "ChooseGame",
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
    """A game action, made while looking at the view of this moment."""

    action: Action
    seen: Moment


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
class ChooseGame:
    """The host opens another game's lobby, between matches."""

    game: str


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


HostCommand = PlayAs | ChooseGame | Forward | HandOver | Remove | SetEntry | Approve | Decline | GiveSeat
# These go to the host as they are.
Request = Claim | Rename | Side | Signal
Command = HostCommand | Request | Play | TryPassword | TakeOver | CloseTable | Leave | StepOut
