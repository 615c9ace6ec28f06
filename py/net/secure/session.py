"""One sealed session between a guest and the host, whichever way its packets travel."""

from dataclasses import dataclass
from typing import Literal

from base.errors import Malformed
from net.limits import AWAY_AFTER, HEARTBEAT, MAX_GUEST_MESSAGE, MAX_HOST_MESSAGE, QUIET_AFTER, Allowance
from net.secure.crypto import Cipher
from net.secure.stream import CHUNK, Stream

# A packet's way is one of these, or the URL of a relay.
DIRECT = "direct"
EVERY_RELAY = "*"

SEALED = b"P"
ID_SIZE = 8
_COUNTER_SIZE = 6
_RECEIPT_DELAY = 0.2
_RESEND_AFTER = 1.0

Link = Literal["direct", "relay", "away"]


@dataclass(frozen=True)
class Packet:
    """Bytes for the page at `to`, or for everyone in the handshake, to be sent by each of `ways`."""

    to: str | None
    data: bytes
    ways: tuple[str, ...]


def session_id(packet: bytes) -> bytes:
    return packet[len(SEALED) : len(SEALED) + ID_SIZE]


class Session:
    def __init__(
        self, id: bytes, cipher: Cipher, address: str, way: str, now: float, *, hosting: bool
    ) -> None:
        self.id = id
        self.address = address
        self.stream = Stream(MAX_GUEST_MESSAGE if hosting else MAX_HOST_MESSAGE)
        self.heard_at = now
        self.broken = False
        self._cipher = cipher
        # The labels differ by direction, so a packet cannot be reflected to its sender.
        self._outward, self._inward = (b"host", b"guest") if hosting else (b"guest", b"host")
        self._way = way
        self._linked = False
        self._heard_directly_at = float("-inf")
        self._counter = 0
        self._their_counter = 0
        self._sent_at = now
        self._waiting_since = now
        self._relay_allowance = Allowance(burst=6, per_second=3)

    def link(self, now: float) -> Link:
        if self.broken or now - self.heard_at > AWAY_AFTER:
            return "away"
        return "direct" if self._linked and now - self._heard_directly_at <= AWAY_AFTER else "relay"

    def is_quiet(self, now: float) -> bool:
        """A heartbeat is overdue."""
        return self.broken or now - self.heard_at > QUIET_AFTER

    async def open(self, packet: bytes, way: str, now: float) -> list[bytes]:
        """The messages that `packet` completes. A forged one is Malformed; a replayed one changes nothing."""
        plain = await self._cipher.open(packet[len(SEALED) + ID_SIZE :], self._inward)
        counter = int.from_bytes(plain[:_COUNTER_SIZE], "big")
        if counter >= self._their_counter and way == DIRECT:
            self._way, self._heard_directly_at = DIRECT, now  # even if a relay's copy was quicker
        if counter <= self._their_counter or self.broken:
            return []
        self._their_counter, self._way, self.heard_at = counter, way, now
        backlog = self.stream.backlog
        try:
            messages = self.stream.read(plain[_COUNTER_SIZE:])
        except Malformed:
            self.broken = True
            raise
        if self.stream.backlog < backlog:
            self._waiting_since = now
        if len(plain) > CHUNK:
            self._sent_at = now - HEARTBEAT  # more is waiting for this receipt
        return messages

    async def packet(self, now: float, *, linked: bool) -> Packet | None:
        """What is due to be sent, if anything. `linked` says that a direct connection is open."""
        stream, idle = self.stream, now - self._sent_at
        changed, self._linked = linked != self._linked, linked
        unanswered = stream.backlog > 0 and not stream.has_news and now - self._waiting_since > _RESEND_AFTER
        receipt = stream.owes_receipt and now - self.heard_at >= _RECEIPT_DELAY
        if not (stream.has_news or unanswered or receipt or changed or idle >= HEARTBEAT):
            return None
        ways = self._ways(now, in_doubt=unanswered or self.is_quiet(now))
        if self.broken or not ways:
            return None
        if unanswered or stream.has_news:
            self._waiting_since = now
        self._sent_at = now
        self._counter += 1
        plain = self._counter.to_bytes(_COUNTER_SIZE, "big") + stream.frame()
        return Packet(self.address, SEALED + self.id + await self._cipher.seal(plain, self._outward), ways)

    def _ways(self, now: float, *, in_doubt: bool) -> tuple[str, ...]:
        """Relays are donated: use the one that worked last, all only in doubt, and none for the absent."""
        direct = (DIRECT,) if self._linked else ()
        if self.link(now) == "away" or (direct and self._way == DIRECT and not in_doubt):
            return direct
        if not self._relay_allowance.take(now):
            return direct
        return (*direct, EVERY_RELAY if in_doubt or self._way == DIRECT else self._way)
