"""Nostr (NIP-01), with ephemeral events that relays pass on and do not keep."""

import re
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from hashlib import sha256

from base.codec import read_json, write_json
from base.errors import Malformed
from net.relay.dialect import MAX_FRAME, Delivery, Frame, Notice

KIND = 24789
_SUBSCRIPTION = "igroteka"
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


class Nostr:
    subprotocols: tuple[str, ...] = ()

    def __init__(self, author: Author) -> None:
        self._author = author
        self._shifts = 0
        self._first_since_shift: str | None = None

    def greeting(self) -> None:
        self._first_since_shift = None

    def subscription(self, topics: Collection[str]) -> Frame:
        # No `since`: a fast clock would filter out everything that the others send.
        return write_json(["REQ", _SUBSCRIPTION, {"kinds": [KIND], "#x": sorted(topics), "limit": 1}])

    async def publication(self, topic: str, data: bytes, unix_time: float) -> Frame:
        event = {
            "pubkey": self._author.key,
            "created_at": int(unix_time) + _CLOCK_SHIFTS[self._shifts % len(_CLOCK_SHIFTS)],
            "kind": KIND,
            "tags": [["x", topic]],
            "content": b64encode(data).decode(),
        }
        id = sha256(write_json([0, *event.values()]).encode()).digest()
        self._first_since_shift = self._first_since_shift or id.hex()
        return write_json(["EVENT", {**event, "id": id.hex(), "sig": await self._author.sign(id)}])

    def read(self, frame: Frame) -> list[Delivery | Notice]:
        match read_json(frame, MAX_FRAME):
            case ["EVENT", _, {"tags": [["x", str(topic), *_], *_], "content": str(content)}]:
                try:
                    return [Delivery(topic, b64decode(content, validate=True))]
                except ValueError as error:
                    raise Malformed("not base64") from error
            case ["EOSE", *_]:
                return [Notice.SUBSCRIBED]
            case ["OK", id, False, str(reason), *_]:
                return self._rejected(id, reason)
            case ["OK", id, True, *_] if id == self._first_since_shift:
                self._first_since_shift = None
            case ["CLOSED", *_]:
                return [Notice.TURNED_AWAY]
        return []

    def _rejected(self, id: object, reason: str) -> list[Delivery | Notice]:
        if reason.startswith("rate-limited"):
            return [Notice.SLOW_DOWN]
        if _ABOUT_THE_CLOCK.search(reason):
            if id == self._first_since_shift:
                self._shifts, self._first_since_shift = self._shifts + 1, None
            return []
        return [Notice.TURNED_AWAY] if reason.startswith(("blocked", "restricted", "auth", "pow")) else []
