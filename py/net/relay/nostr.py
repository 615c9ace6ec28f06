"""Nostr (NIP-01). Events are ephemeral, but for the few that a relay is asked to keep until they expire."""

import re
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from hashlib import sha256

from base.codec import read_json, write_json
from base.errors import Malformed
from net.relay.dialect import MAX_FRAME, Delivery, Frame, Notice

KIND = 24789
KEPT_KIND = 4789
_KEPT_FOR = 30 * 24 * 3600  # as long as the home screen offers a table
_MAX_KEPT = 40
_SUBSCRIPTION, _PING = "igroteka", "ping"
# Relays refuse an event dated too far from their own clock without saying which way, so we try these.
_CLOCK_SHIFTS = (0, 300, -300, 900, -900, 1800, -1800, 3600, -3600)
_ABOUT_THE_CLOCK = re.compile(
    r"created_at|creation|timestamp|future|expired|too (old|late|early)", re.IGNORECASE
)


@dataclass(frozen=True)
class Author:
    """A throw-away identity: relays demand a signature, but the table trusts only its own seals."""

    key: str
    sign: Callable[[bytes], Awaitable[str]]


@dataclass
class Dating:
    """How events are dated for one relay. It outlives a socket."""

    shifts: int = 0

    def date(self, unix_time: float) -> int:
        return int(unix_time) + _CLOCK_SHIFTS[self.shifts % len(_CLOCK_SHIFTS)]


class Nostr:
    subprotocols: tuple[str, ...] = ()

    def __init__(self, author: Author, dating: Dating) -> None:
        self._author, self._dating = author, dating
        self._first_since_shift: str | None = None
        self._last_kept: str | None = None
        self._pings = 0
        self._topics: frozenset[str] = frozenset()
        self._live: frozenset[str] = frozenset()

    def greeting(self) -> None:
        return None

    def subscription(self, topics: Collection[str]) -> list[Frame]:
        self._topics = frozenset(topics)
        # No `since`: a fast clock would filter out everything that the others send.
        filters = [
            {"kinds": [kind], "#x": sorted(topics), "limit": limit}
            for kind, limit in ((KIND, 1), (KEPT_KIND, _MAX_KEPT))
        ]
        return [write_json(["REQ", _SUBSCRIPTION, *filters])]

    def ping(self) -> Frame:
        self._pings += 1  # nostr-rs-relay does not answer the same request twice
        return write_json(["REQ", _PING, {"kinds": [KIND], "#x": [f"{_PING}{self._pings}"], "limit": 1}])

    async def publication(self, topic: str, data: bytes, unix_time: float, *, keep: bool = False) -> Frame:
        date = self._dating.date(unix_time)
        event = {
            "pubkey": self._author.key,
            "created_at": date,
            "kind": KEPT_KIND if keep else KIND,
            "tags": [["x", topic], *([["expiration", str(date + _KEPT_FOR)]] if keep else [])],
            "content": b64encode(data).decode(),
        }
        id = sha256(write_json([0, *event.values()]).encode()).digest()
        self._first_since_shift = self._first_since_shift or id.hex()
        self._last_kept = id.hex() if keep else self._last_kept
        return write_json(["EVENT", {**event, "id": id.hex(), "sig": await self._author.sign(id)}])

    def read(self, frame: Frame) -> list[Delivery | Notice]:
        match read_json(frame, MAX_FRAME):
            case ["EVENT", _, {"kind": kind, "tags": [["x", str(topic), *_], *_], "content": str(content)}]:
                # strfry holds ephemeral events for minutes, and replays them before it says EOSE.
                return [Delivery(topic, _bytes(content))] if kind == KEPT_KIND or topic in self._live else []
            case ["EOSE", name, *_] if name == _SUBSCRIPTION:
                self._live = self._topics
                return [Notice.SUBSCRIBED]
            case ["OK", id, False, str(reason), *_]:
                return self._rejected(id, reason)
            case ["OK", id, True, *_] if id == self._first_since_shift:
                self._first_since_shift = None
            case ["CLOSED", name, *_] if name == _SUBSCRIPTION:
                return [Notice.TURNED_AWAY]
        return []

    def _rejected(self, id: object, reason: str) -> list[Delivery | Notice]:
        is_first = id == self._first_since_shift
        if is_first:
            self._first_since_shift = None
        if reason.startswith("rate-limited"):
            return [Notice.SLOW_DOWN]
        if _ABOUT_THE_CLOCK.search(reason):
            self._dating.shifts += is_first
            return []
        # A relay that will not keep an event may still pass others on.
        is_final = reason.startswith(("blocked", "restricted", "auth", "pow")) and id != self._last_kept
        return [Notice.TURNED_AWAY] if is_final else []


def _bytes(content: str) -> bytes:
    try:
        return b64decode(content, validate=True)
    except ValueError as error:
        raise Malformed("not base64") from error
