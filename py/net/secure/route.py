"""What one end of a session knows about reaching the other by relay: on which, and how long it takes."""

import zlib
from collections.abc import Iterable

_TAG_SIZE = 2
_FIRST_TIMEOUT, _MIN_TIMEOUT = 2.5, 1.0
_RECEIPT_HELD_FOR = 0.7  # the other end waits a little, in case it has something to add
_SUSPECT_FOR = 120.0
_PACKETS_TIMED = 8


def tags(relays: Iterable[str]) -> bytes:
    """Short names for relays, which mean the same at both ends even if their lists differ."""
    return b"".join(zlib.crc32(url.encode()).to_bytes(4, "big")[:_TAG_SIZE] for url in relays)


class Route:
    def __init__(self, relay: str) -> None:
        self._listens_on = {tags([relay])}
        self._suspect_until: dict[str, float] = {}
        self._last_relay: str | None = None
        self._sent_at: dict[int, float] = {}
        self._round_trip: float | None = None
        self._deviation = 0.0

    @property
    def timeout(self) -> float:
        """How long a receipt may take, reckoned as TCP does (RFC 6298)."""
        if self._round_trip is None:
            return _FIRST_TIMEOUT
        return max(_MIN_TIMEOUT, self._round_trip + 4 * self._deviation + _RECEIPT_HELD_FOR)

    def reaches(self, relay: str) -> bool:
        return tags([relay]) in self._listens_on

    def suspects(self, relay: str, now: float) -> bool:
        return now < self._suspect_until.get(relay, now)

    def sent(self, counter: int, relay: str, now: float) -> None:
        self._last_relay = relay
        self._sent_at[counter] = now
        if len(self._sent_at) > _PACKETS_TIMED:
            del self._sent_at[min(self._sent_at)]

    def heard(self, listens_on: bytes) -> None:
        self._listens_on = {listens_on[at : at + _TAG_SIZE] for at in range(0, len(listens_on), _TAG_SIZE)}

    def echoed(self, counter: int, held: float, now: float) -> None:
        """The other end had our packet `counter` for `held` seconds before it answered."""
        if counter not in self._sent_at:
            return
        sample = max(0.0, now - self._sent_at.pop(counter) - held)
        if self._round_trip is None:
            self._round_trip, self._deviation = sample, sample / 2
        else:
            self._deviation += (abs(sample - self._round_trip) - self._deviation) / 4
            self._round_trip += (sample - self._round_trip) / 8

    def lost(self, now: float) -> None:
        """The last packet got no answer. Some relays drop what they dislike without a word."""
        if self._last_relay:
            self._suspect_until[self._last_relay], self._last_relay = now + _SUSPECT_FOR, None
