"""What the table tells the person at this device."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from base.game import Kept
from engine.room.parcels import Parcels
from engine.room.sight import Sight
from net.secure.session import Link
from net.table.history import History
from net.table.roster import Roster
from net.table.standing import TableStanding
from net.wire.messages import Denial, Rejected, Side, Signal
from net.wire.powers import Door

__all__ = ["FINAL", "Asked", "Door", "Event", "Hosting", "Link", "Rejected", "Seen", "Snapshot", "Status"]

Status = (
    Denial
    | Literal[
        "connecting",
        "seated",
        "host_away",
        "unreachable",  # no relay answers
        "no_table",  # relays answer, but no host does
        "update_self",
        "update_host",
        "left",
    ]
)

# After these the peer does nothing more.
FINAL: frozenset[Status] = frozenset({"removed", "replaced", "closed", "declined", "left"})


@dataclass(frozen=True)
class Seen:
    """The last word from the host. Times left in `sight` count from `at`, on this page's clock.

    A page is `just_back` for a while after it has come back, since it may have shown more than it stored.
    """

    roster: Roster
    sight: Sight
    history: History
    at: float
    takeovers: int = 0  # how often the table has changed its host
    just_back: bool = False
    parcels: Parcels = field(default_factory=dict)

    @property
    def me(self) -> str:
        return self.sight.member

    @property
    def game(self) -> str:
        return self.sight.room.game

    @property
    def leads(self) -> bool:
        return self.me == self.sight.room.leader

    @cached_property
    def standing(self) -> TableStanding:
        return TableStanding.of(self.sight)


@dataclass(frozen=True)
class Hosting:
    """What only the host's screen is told. The secret state is not among it."""

    bot_views: Mapping[str, Any]  # by seat
    heirs: frozenset[str]  # members who can be handed the table


@dataclass(frozen=True)
class Snapshot:
    status: Status = "connecting"
    seen: Seen | None = None
    hosting: Hosting | None = None
    door: Door | None = None  # for whoever has the table's powers just now
    link: Link = "away"
    online: bool = False
    has_warrant: bool = False  # may take over, once the host has been away for long enough
    is_heir: bool = False  # and would keep the game
    may_take_over: bool = False
    clocks_ran: float | None = None  # while the host is away: for how long after `seen.at` they were heard
    keeps: Kept = "lobby"  # what a takeover by this page would save
    in_reserve: bool = False  # its turn to take over comes only after the heirs have had theirs
    session: str = ""  # new with each session with the host: a side message may have died with the old one


@dataclass(frozen=True)
class Asked:
    """For the host alone: a member sent `side`. It goes no further without a `Forward`."""

    side: Side


Event = Rejected | Side | Signal | Asked
