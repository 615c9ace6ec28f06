"""What the table tells the person at this device."""

from dataclasses import dataclass
from typing import Generic, Literal

from net.game import R, V
from net.host.admission import Applicant
from net.messages import Denial, Rejected, Side, Signal
from net.roster import Roster
from net.secure.session import Link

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
class Seen(Generic[V]):
    """The last word from the host. Times left in `view` count from `at`, on this page's clock."""

    me: str
    roster: Roster
    view: V
    at: float


@dataclass(frozen=True)
class Hosting(Generic[R]):
    """`now` is the room's own clock, which stands still while the host is away."""

    room: R
    now: float
    applicants: tuple[Applicant, ...]
    heirs: frozenset[str]  # members who can be handed the table


@dataclass(frozen=True)
class Snapshot(Generic[R, V]):
    status: Status = "connecting"
    seen: Seen[V] | None = None
    hosting: Hosting[R] | None = None
    link: Link = "away"
    online: bool = False
    has_warrant: bool = False  # may take over, once the host has been away for long enough
    is_heir: bool = False  # and would keep the game
    may_take_over: bool = False
    clocks_ran: float | None = None  # while the host is away: for how long after `seen.at` they were heard


@dataclass(frozen=True)
class Asked:
    """For the host alone: a member sent `side`. It goes no further without a `Forward`."""

    side: Side


Event = Rejected | Side | Signal | Asked
