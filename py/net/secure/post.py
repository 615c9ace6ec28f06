"""Turns what a page has to send into as few publications as it can.

Whatever is due for several guests goes as one bundle, by one relay that they all listen on. Each part of it
is sealed for its own guest. While no relay's budget allows a publication, news waits in the sessions.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from net.secure.packet import DIRECT, GUESTS, Packet, Ways, bundle
from net.secure.route import tags
from net.secure.session import Session
from net.wire.limits import HOST_RELAY_PULSE, Allowance

# As a Nostr event that is 8.4 kB, which even a connection that freezes after 16 kB has room for.
_MAX_BUNDLE = 6_000
# A pause lets news gather into bundles. A hail neither waits for one nor starts one, to speed a handshake.
_PAUSE, _HAILS_AT_ONCE = 0.2, 3
# Each guest's receipt is a publication, and a room on one Wi-Fi shares a relay's limit.
_RECEIPTS_A_SECOND = 2
_HAILS_WAIT_FOR = 5.0


@dataclass(frozen=True)
class Outgoing:
    """A hail to send. Only a guest listens for bundles, so a hail for anyone else goes alone."""

    packet: Packet
    for_guest: bool = False


class Post:
    def __init__(self) -> None:
        self._hails: dict[Outgoing, float] = {}  # each with the time when it is given up
        self._pace = Allowance(_HAILS_AT_ONCE, 1 / _PAUSE)
        self._news_left_at = -inf

    @property
    def is_empty(self) -> bool:
        return not self._hails

    def add(self, hails: Sequence[Outgoing], now: float) -> None:
        self._hails.update(dict.fromkeys(hails, now + _HAILS_WAIT_FOR))

    async def collect(self, sessions: Sequence[Session], ways: Ways, now: float) -> list[Packet]:
        """All that is due and allowed: at most one publication for each relay."""
        listens_on = tags(ways.up)
        packets = [
            Packet(session.address, await session.seal(DIRECT, listens_on, now), DIRECT)
            for session in sessions
            if session.poll(now, linked=session.address in ways.linked)
        ]
        self._hails = {hail: until for hail, until in self._hails.items() if now < until}
        has_paused = self._hails or now - self._news_left_at >= _PAUSE
        ready = list(ways.ready) if has_paused and self._pace.allows(now) else []
        while relay := self._next_relay(sessions, ready, ways, now):
            ready.remove(relay)
            packets.append(await self._publication(relay, sessions, ways, now))
        if any(packet.way != DIRECT for packet in packets):
            self._pace.take(now)
        return packets

    def _next_relay(
        self, sessions: Sequence[Session], ready: list[str], ways: Ways, now: float
    ) -> str | None:
        """The first that reaches the most, unless most of those have lately lost a packet on it."""
        waiting = [session for session in sessions if session.wants_relay]

        def merit(relay: str) -> tuple[int, bool]:
            reached = [session for session in waiting if _reaches(session, relay, ways)]
            return len(reached), 2 * sum(each.route.suspects(relay, now) for each in reached) <= len(reached)

        if waiting and ready and merit(best := max(ready, key=merit))[0]:
            return best
        return next((hail.packet.way for hail in self._hails if hail.packet.way in ready), None)

    async def _publication(self, relay: str, sessions: Sequence[Session], ways: Ways, now: float) -> Packet:
        reached = [session for session in sessions if _reaches(session, relay, ways)]
        due = sorted((each for each in reached if each.wants_relay), key=lambda each: each.relayed_at)
        hails = [hail for hail in self._hails if hail.packet.way == relay]
        if not due and not hails[0].for_guest:
            del self._hails[hails[0]]
            return hails[0].packet
        if due:
            self._news_left_at = now
        riders = [each for each in reached if not each.wants_relay and each.would_ride(now)]
        parts: list[tuple[str | None, bytes]] = []
        room, spacing = _MAX_BUNDLE, min((len(due) - 1) / _RECEIPTS_A_SECOND, HOST_RELAY_PULSE.heartbeat)
        candidates: list[Session | Outgoing] = [*due, *(hail for hail in hails if hail.for_guest), *riders]
        for each in candidates:
            size = each.packet_size if isinstance(each, Session) else len(each.packet.data)
            if parts and size > room:
                continue
            room -= size
            if isinstance(each, Session):
                parts.append((each.address, await each.seal(relay, tags(ways.up), now, spacing)))
            else:
                parts.append((each.packet.to, each.packet.data))
                del self._hails[each]
        if len(parts) == 1:
            return Packet(*parts[0], relay)
        return Packet(GUESTS, bundle(data for _, data in parts), relay)


def _reaches(session: Session, relay: str, ways: Ways) -> bool:
    """With no relay known to be in common, any is worth a try."""
    return session.route.reaches(relay) or not any(map(session.route.reaches, ways.up))
