"""What one tab keeps about one table, so that a reload loses nothing."""

from dataclasses import dataclass

from base.saves import Format
from net.messages import Applied, Digest, Move, Update
from net.roster import Roster
from net.secure.crypto import DeviceId
from net.secure.host_claim import Count, HostClaim


@dataclass(frozen=True)
class Hosted:
    """A host's table. `room` is the game's JSON text, with its clocks stopped."""

    reign: HostClaim
    roster: Roster
    room: str
    password: Digest | None
    applied: Applied
    serial: Count = 0
    term: Count = 0
    heirs: frozenset[DeviceId] = frozenset()


@dataclass(frozen=True)
class Seat:
    """The last update, with its roster; the reign it came from; and own moves not yet confirmed."""

    reign: HostClaim
    update: Update
    unconfirmed: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        if self.update.roster is None:
            raise ValueError("a seat needs a roster")


@dataclass(frozen=True)
class Saved:
    seat: Seat | None = None
    hosted: Hosted | None = None
    unix_time: float = 0.0  # the oldest tables are forgotten first


# Each table and tab has a key of its own, which starts with this one.
SAVED = Format[Saved]("table-seat", Saved)
