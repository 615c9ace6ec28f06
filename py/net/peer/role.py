"""What a page is at its table, and when that changes.

    Seeking, Following  → Following   a genuine host answers, whom `would_follow` accepts
    Following           → Seeking     the host says that it has stepped down or out
    Seeking, Following  → Leading     the page founds the table, takes it over, or is handed it
    Leading             → Following   a rival answers who has a higher rank, or `defies` this one
    any but Finished    → Finished    the table is closed, or this page leaves or is sent away

A page with a hosted table in its save starts as Leading, and one whose table was closed as Finished.
"""

from dataclasses import dataclass
from typing import assert_never

from net.guest.guest import Guest
from net.host.connections import Connections
from net.host.host import Host
from net.secure.handshake import Answer, Closure, Departure
from net.secure.host_claim import HostClaim, Rank
from net.secure.session import Link, Session
from net.table.events import Status


@dataclass(frozen=True)
class Seeking:
    """Knocking, with no host to talk to."""


@dataclass(frozen=True)
class Following:
    """In a session with the host of this claim, who may be away."""

    session: Session
    claim: HostClaim


@dataclass(frozen=True)
class Leading:
    connections: Connections

    @property
    def host(self) -> Host:
        return self.connections.host


@dataclass(frozen=True)
class Finished:
    """Only saying goodbye. `notice` is for the relays to keep, in case the goodbye reaches nobody."""

    status: Status
    since: float
    notice: Closure | Departure | None = None


Role = Seeking | Following | Leading | Finished

_NEXT: dict[type[Role], tuple[type[Role], ...]] = {
    Seeking: (Following, Leading, Finished),
    Following: (Seeking, Following, Leading, Finished),
    Leading: (Following, Finished),
    Finished: (),
}


def change(old: Role, new: Role) -> list[Session]:
    """The one way from role to role. It returns the old role's sessions that still have a last word."""
    if type(new) not in _NEXT[type(old)]:
        raise AssertionError(f"a page cannot go from {type(old).__name__} to {type(new).__name__}")
    if isinstance(old, Leading):
        is_closed = isinstance(new, Finished) and new.status == "closed"
        return old.connections.dismiss("closed" if is_closed else "moved")
    return sessions(old) if isinstance(new, Finished) else []


def sessions(role: Role) -> list[Session]:
    if isinstance(role, Leading):
        return role.connections.sessions
    return [role.session] if isinstance(role, Following) else []


def link(role: Role, now: float) -> Link:
    """To the host."""
    if isinstance(role, Following):
        return role.session.link(now)
    return "direct" if isinstance(role, Leading) else "away"


def hears_host(role: Role, now: float) -> bool:
    return isinstance(role, Following) and not role.session.is_quiet(now)


def defies(host: Host, rival: Rank) -> bool:
    """Whether to stay host though outranked.

    An earlier host who has joined this one and now outranks it is a cheat, or has lost a save. They are
    defied only while most members are here, or there would be two tables for good.
    """
    has_stepped_down = host.claim.stems_from(rival) and rival[1] in host.succession.holding
    return has_stepped_down and host.roster.is_mostly_present


def would_follow(
    role: Role, guest: Guest, address: str, answer: Answer, now: float, *, is_second: bool, stranded: bool
) -> bool:
    """Whether to go over to the host who answers. `is_second`: the same knock has been answered before."""
    claim = answer.claim
    match role:
        case Finished():
            return False
        case Leading(connections):
            host, rival = connections.host, claim.hosts[-1]
            if rival in host.roster.banned:
                return False
            if claim.rank > host.claim.rank:
                return not defies(host, claim.rank)
            # A lower rank answers only in defiance: we handed the table on, and have forgotten it.
            return claim.stems_from(host.claim.rank) and not host.roster.is_mostly_present
        case Following(session, present) if not session.is_quiet(now):
            # A host who can be heard is left only for their successor, or a better answer to the same knock.
            is_successor = address != session.address and claim.continues(present)
            return (claim.rank > present.rank if is_second else is_successor) and _accepts(
                guest, claim, stranded
            )
        case Following() | Seeking():
            return _accepts(guest, claim, stranded)
        case _:
            assert_never(role)


def _accepts(guest: Guest, claim: HostClaim, stranded: bool) -> bool:
    seat, seen = guest.seat, guest.seen
    if seat is None or seen is None:
        return True
    if claim.hosts[-1] in seen.roster.banned:
        return False
    # The same host, whose save is older than our seat, will catch up from us.
    if claim.rank >= seat.reign.rank or claim.warrants == seat.reign.warrants:
        return True
    return stranded and not guest.is_heir  # any host beats a frozen screen


def believes(role: Role, guest: Guest, closure: Closure, now: float) -> bool:
    """Nobody closes a table that has gone on without them, or whose host has a majority."""
    if isinstance(role, Finished) or hears_host(role, now):
        return False
    if isinstance(role, Leading) and role.host.recovery.has_majority:
        return False
    seat, seen, closer = guest.seat, guest.seen, closure.claim
    if seat is None or seen is None:
        return True
    is_current = closure.era >= seat.update.progress.era and closer.hosts[-1] not in seen.roster.banned
    return is_current and guest.trusts(closer)
