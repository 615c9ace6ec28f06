"""A page's last words: those still in its old sessions, and the notice that it leaves on the relays."""

from math import inf

from net.peer.role import Finished
from net.secure.handshake import Closure, Handshake
from net.secure.packet import Packet, Ways
from net.secure.session import Session, session_id

_KEEP_SESSIONS_FOR = 4.0
_TIME_TO_LEAVE = 0.5  # for what was sent last to get out of the page
_WAIT_FOR_RECEIPT = 1.0
_WAIT_FOR_RELAYS = 3.0


class Farewell:
    def __init__(self, handshake: Handshake) -> None:
        self._handshake = handshake
        self._sessions: list[Session] = []
        self._until = -inf
        self._told: set[str] = set()

    def add(self, sessions: list[Session], now: float) -> None:
        if sessions:
            self._sessions, self._until = sessions, now + _KEEP_SESSIONS_FOR

    def sessions(self, now: float) -> list[Session]:
        if now > self._until:
            self._sessions = []
        return self._sessions

    async def receive(self, packet: bytes, way: str, now: float) -> None:
        """Only receipts matter now."""
        for session in self._sessions:
            if session.id == session_id(packet):
                await session.open(packet, way, now)

    async def notices(self, role: Finished, ways: Ways, now: float) -> list[Packet]:
        """Once for each relay. They are rare enough to go whatever the budget."""
        relays = [relay for relay in ways.up if relay not in self._told]
        is_due = isinstance(role.notice, Closure) or now - role.since >= _WAIT_FOR_RECEIPT
        if not (relays and is_due and self._needs_notice(role)):
            return []
        self._told.update(relays)
        notice = await self._handshake.write(role.notice)
        return [Packet(None, notice, relay, keep=True) for relay in relays]

    def is_over(self, role: Finished, now: float) -> bool:
        if self._needs_notice(role):
            return now - role.since > _WAIT_FOR_RELAYS
        is_unsent = any(session.wants_relay for session in self._sessions)
        return now - role.since > (_WAIT_FOR_RELAYS if is_unsent else _TIME_TO_LEAVE)

    def _needs_notice(self, role: Finished) -> bool:
        """A departure needs none if the host has heard of it."""
        was_heard = bool(self._sessions) and not any(each.stream.awaits_receipt for each in self._sessions)
        return isinstance(role.notice, Closure) or (role.notice is not None and not was_heard)
