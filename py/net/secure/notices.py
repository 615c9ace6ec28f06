"""Signed notices that relays keep for whoever is away: the table is closed, or a member has left it."""

from collections import deque

from base import codec
from net.secure.crypto import device_id, statement
from net.secure.handshake import Closure, Departure, Handshake
from net.secure.host_claim import HostClaim
from net.wire.limits import MAX_MEMBERS, Allowance


class Notices:
    """Writes this page's notices, and holds the genuine ones that it has heard."""

    def __init__(self, handshake: Handshake) -> None:
        self.closures: deque[Closure] = deque(maxlen=4)
        self.departed: deque[tuple[str, str]] = deque(maxlen=4 * MAX_MEMBERS)  # of (device, ticket)
        self._invitation, self._crypto = handshake.invitation, handshake.crypto
        self._checks = Allowance(burst=2 * MAX_MEMBERS, per_second=1)

    async def closure(self, claim: HostClaim, era: int) -> Closure:
        return Closure(claim, era, await self._crypto.sign(self._closing(claim, era)))

    async def departure(self, ticket: str) -> Departure:
        return Departure(self._crypto.public_key, ticket, await self._crypto.sign(self._leaving(ticket)))

    async def hear(self, notice: Closure | Departure, now: float) -> None:
        crypto = self._crypto
        if isinstance(notice, Departure):
            who = device_id(notice.key), notice.ticket
            is_new = who not in self.departed and self._checks.take(now)
            if is_new and await crypto.verify(notice.key, self._leaving(notice.ticket), notice.signature):
                self.departed.append(who)
        elif notice not in self.closures and self._checks.take(now):
            claim = notice.claim
            is_signed = await crypto.verify(claim.key, self._closing(claim, notice.era), notice.signature)
            if is_signed and await claim.is_genuine(crypto, self._invitation):
                self.closures.append(notice)

    def _closing(self, claim: HostClaim, era: int) -> bytes:
        return statement("closure", self._invitation.table, codec.dumps(HostClaim, claim), era)

    def _leaving(self, ticket: str) -> bytes:
        return statement("departure", self._invitation.table, ticket)
