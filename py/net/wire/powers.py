"""The table's powers. They are the host's, and at a table that a display holds, the leader's too."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Length
from net.secure.crypto import DeviceId
from net.table.roster import Applicant, Entry, MemberId
from net.wire.limits import MAX_APPLICANTS, MAX_PASSWORD

Digest = Annotated[str, Length(1, 100)]
Password = Annotated[str, Length(1, MAX_PASSWORD)]


@dataclass(frozen=True)
class Door:
    """What those with the powers are told. A table from the first release does not know its `password`."""

    applicants: Annotated[tuple[Applicant, ...], Length(0, MAX_APPLICANTS)] = ()
    password: Password | None = None


@dataclass(frozen=True)
class Remove:
    member: MemberId


@dataclass(frozen=True)
class SetEntry:
    entry: Entry


@dataclass(frozen=True)
class SetPassword:
    """For newcomers; None takes it off. The sender's peer works out the `digest`."""

    typed: Password | None
    digest: Digest | None = None


@dataclass(frozen=True)
class Approve:
    device: DeviceId


@dataclass(frozen=True)
class Decline:
    device: DeviceId


@dataclass(frozen=True)
class GiveSeat:
    seat: MemberId
    device: DeviceId


@dataclass(frozen=True)
class CloseTable:
    pass


Power = Remove | SetEntry | SetPassword | Approve | Decline | GiveSeat | CloseTable
