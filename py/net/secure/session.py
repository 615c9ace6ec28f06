"""One sealed session between a guest and the host, whichever way its packets travel.

Each packet says whether its sender hears us directly. While both ends do, relays carry only what has to be
sent again. Otherwise everything goes by relay too, at a slower pulse. `post.Post` does the sending.
"""

import struct
from math import inf
from typing import Literal

from base.errors import Malformed
from net.secure.crypto import Cipher
from net.secure.packet import DIRECT, SEALED
from net.secure.route import Route
from net.secure.stream import CHUNK, Stream
from net.wire.limits import (
    DIRECT_PULSE,
    GUEST_RELAY_PULSE,
    HOST_RELAY_PULSE,
    MAX_GUEST_MESSAGE,
    MAX_HOST_MESSAGE,
    Pulse,
)

ID_SIZE = 8
# Own counter; the newest one heard, and how many milliseconds ago; within how many tenths of a second it
# wants a receipt, if it does; hears directly?; and the length of the tags that follow, which name the relays
# that the sender listens on.
HEADER = struct.Struct(">IIHB?B")
_OVERHEAD = 70  # about: the id, the seal, the header and the tags
_RECEIPT_DELAY = 0.2
_SMALL_BACKLOG = 500  # a larger one costs more to repeat in each packet than its receipt does
_DIRECT_TIMEOUT = 1.0
_LONGEST_TIMEOUT = 8.0

Link = Literal["direct", "relay", "away"]


def session_id(packet: bytes) -> bytes:
    return packet[len(SEALED) : len(SEALED) + ID_SIZE]


class Session:
    def __init__(
        self, id: bytes, cipher: Cipher, address: str, relay: str, now: float, *, hosting: bool
    ) -> None:
        self.id = id
        self.address = address
        self.stream = Stream(MAX_GUEST_MESSAGE if hosting else MAX_HOST_MESSAGE)
        self.route = Route(relay)
        self.heard_at = self.relayed_at = now
        self.broken = False
        self.wants_relay = False  # stays so until a relay's budget allows a packet
        self._cipher = cipher
        # The labels differ by direction, so a packet cannot be reflected to its sender.
        self._outward, self._inward = (b"host", b"guest") if hosting else (b"guest", b"host")
        pulses = HOST_RELAY_PULSE, GUEST_RELAY_PULSE
        self._own_relay_pulse, self._their_relay_pulse = pulses if hosting else pulses[::-1]
        self._counter = self._their_counter = self._their_direct_counter = 0
        self._linked = self._hears_directly = self._is_heard_directly = False
        self._heard_directly_at = self._sent_directly_at = -inf
        self._receipt_at = inf
        self._waiting_since = now
        self._retries = 0

    def link(self, now: float) -> Link:
        if self.broken or now - self.heard_at > self._their_pulse.away_after:
            return "away"
        is_direct = self._linked and now - self._heard_directly_at <= DIRECT_PULSE.away_after
        return "direct" if is_direct else "relay"

    def is_quiet(self, now: float) -> bool:
        """It is time to look for the other end afresh."""
        return self.broken or now - self.heard_at > self._their_pulse.quiet_after

    def is_in_doubt(self, now: float) -> bool:
        """The other end should have been heard by now."""
        return self.link(now) != "away" and (self._retries > 0 or self._is_overdue(now))

    @property
    def is_calm(self) -> bool:
        """Nothing is owed either way but the next heartbeat, and that goes directly."""
        return not (self._uses_relay or self.stream.awaits_receipt) and self._receipt_at == inf

    def would_ride(self, now: float) -> bool:
        """Whether a heartbeat is near enough to go with others' packets. That keeps them all in step."""
        is_near = now - self.relayed_at >= self._own_relay_pulse.heartbeat / 2
        return is_near and self._uses_relay and self.link(now) != "away"

    @property
    def packet_size(self) -> int:
        return _OVERHEAD + self.stream.frame_size

    async def open(self, packet: bytes, way: str, now: float) -> list[bytes]:
        """The messages that `packet` completes. A forged one is Malformed; a replayed one changes nothing."""
        plain = await self._cipher.open(packet[len(SEALED) + ID_SIZE :], self._inward)
        if len(plain) < HEADER.size:
            raise Malformed("a short packet")
        counter, echo, held, tenths, hears_directly, tags_size = HEADER.unpack_from(plain)
        if way == DIRECT and counter > self._their_direct_counter:  # even if a later one was quicker by relay
            self._their_direct_counter, self._heard_directly_at = counter, now
        if counter <= self._their_counter or self.broken:
            return []
        self._their_counter, self._is_heard_directly, self.heard_at = counter, hears_directly, now
        frame, backlog = plain[HEADER.size + tags_size :], self.stream.backlog
        self.route.heard(plain[HEADER.size : HEADER.size + tags_size])
        if way != DIRECT:
            self.route.echoed(echo, held / 1000, now)
        try:
            messages = self.stream.read(frame)
        except Malformed:
            self.broken = True
            raise
        if self.stream.backlog < backlog or not self.stream.awaits_receipt:
            self._waiting_since, self._retries = now, 0
        if tenths:  # after a full frame, more is waiting for it
            self._receipt_at = min(self._receipt_at, now + (0 if len(frame) > CHUNK else tenths / 10))
        return messages

    def poll(self, now: float, *, linked: bool) -> bool:
        """Whether a packet is due directly. It also brings `wants_relay` up to date."""
        before = self._linked, self._hears_directly
        self._linked = linked
        self._hears_directly = linked and now - self._heard_directly_at <= DIRECT_PULSE.quiet_after
        if not self._wants_receipt(now):  # or news after a silence would count as long unanswered
            self._waiting_since = now
        resend = self._wants_receipt(now) and now - self._waiting_since > self._timeout
        news = self.stream.has_news or now >= self._receipt_at
        if resend:
            self._waiting_since = now
            if not (news or self.wants_relay):  # or the last packet has not even left yet
                self._retries += 1
                self.route.lost(now)
        if self.link(now) == "away":
            self.wants_relay = False  # relays are donated: nothing for the absent
        elif self._uses_relay:
            self.wants_relay |= news or resend or now - self.relayed_at >= self._own_relay_pulse.heartbeat
        else:
            self.wants_relay = (self.wants_relay or resend) and self._wants_receipt(now)
        changed = before != (linked, self._hears_directly)
        heartbeat = now - self._sent_directly_at >= DIRECT_PULSE.heartbeat
        return linked and not self.broken and (news or resend or changed or heartbeat)

    async def seal(self, way: str, listens_on: bytes, now: float, spacing: float = 0.0) -> bytes:
        """The next packet, to be sent by `way`. Its receipt may wait until `spacing` after the last one."""
        self._counter += 1
        may_wait = self._uses_relay and self.stream.backlog < _SMALL_BACKLOG
        patience = max(0.0, self.heard_at + spacing - now) if may_wait else 0.0
        if way != DIRECT or self.stream.has_news:
            self._waiting_since = now + patience
        if way == DIRECT:
            self._sent_directly_at = now
        else:
            self.relayed_at, self.wants_relay = now, False
            self.route.sent(self._counter, way, now)
        self._receipt_at = inf
        held = min(round((now - self.heard_at) * 1000), 0xFFFF)
        flags = round(10 * (_RECEIPT_DELAY + patience)) * self._wants_receipt(now), self._hears_directly
        header = HEADER.pack(self._counter, self._their_counter, held, *flags, len(listens_on))
        sealed = await self._cipher.seal(header + listens_on + self.stream.frame(), self._outward)
        return SEALED + self.id + sealed

    @property
    def _uses_relay(self) -> bool:
        return not (self._hears_directly and self._is_heard_directly)

    @property
    def _their_pulse(self) -> Pulse:
        return DIRECT_PULSE if self._is_heard_directly else self._their_relay_pulse

    @property
    def _timeout(self) -> float:
        first = self.route.timeout if self._uses_relay else _DIRECT_TIMEOUT
        return min(first * (1 << min(self._retries, 3)), _LONGEST_TIMEOUT)

    def _is_overdue(self, now: float) -> bool:
        grace = _DIRECT_TIMEOUT if self._is_heard_directly else self.route.timeout + 1
        return now - self.heard_at > self._their_pulse.heartbeat + grace

    def _wants_receipt(self, now: float) -> bool:
        return self.stream.awaits_receipt or self._is_overdue(now)
