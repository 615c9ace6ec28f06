"""One relay: a socket that is kept alive, and a budget.

Some networks let a connection carry about 16 kB and then freeze it, without closing it. Once that has
been seen, each socket is replaced early, and the old one serves until the new one is up.
"""

from collections.abc import Callable, Collection
from math import inf
from typing import assert_never

from net.relay.budget import Budget
from net.relay.dialect import Delivery, Dialect, Notice
from net.relay.socket import Clock, Dial, Socket

_FIRST_PAUSE = 0.5
_LONGEST_PAUSE_WHEN_NEEDED, _LONGEST_PAUSE = 10.0, 60.0
_PROVEN_AFTER = 10.0
_FROZE_AT = range(3_000, 24_000)  # bytes carried: a socket that dies earlier or later has another cause
_REPLACE_AT = 5_000
_REPLACE_EARLY_FOR = 900.0


class Relay:
    def __init__(
        self,
        url: str,
        dialect: Callable[[], Dialect],
        dial: Dial,
        clock: Clock,
        topics: Collection[str],
        listener: Callable[[Delivery | None, str], None],
    ) -> None:
        """`listener` gets each delivery with the relay's URL, and None when a socket has come up."""
        self.url = url
        self.budget = Budget(donated="://" in url)  # a bare path names a relay on the site's own server
        self._new_socket: Callable[[], Socket] = lambda: Socket(
            url, dialect(), dial, clock, topics, self._hear
        )
        self._clock, self._topics, self._listener = clock, topics, listener
        self._sockets: list[Socket] = []  # the one in use, and for a moment its replacement
        self._failures = 0
        self._turned_away = False
        self._failed_at = self._froze_at = self._disturbed_at = -inf

    @property
    def is_up(self) -> bool:
        return any(socket.is_up for socket in self._sockets)

    def tick(self, *, needed: bool) -> None:
        """`needed`: the other relays are not enough."""
        now = self._clock()
        for socket in self._sockets:
            if not socket.is_closed and not socket.keep_alive():
                self._note_silence(socket, now)
                socket.close()
            if socket.is_closed:
                self._failures = 1 if self._had_proven(socket, now) else self._failures + 1
                self._failed_at = now
        self._sockets = [socket for socket in self._sockets if not socket.is_closed]
        self._turned_away &= self.budget.is_resting(now)
        longest = _LONGEST_PAUSE_WHEN_NEEDED if needed else _LONGEST_PAUSE
        if now - self._failed_at >= min(_FIRST_PAUSE * 2 ** min(self._failures - 1, 10), longest):
            self._dial_if_wanted()

    def subscribe(self) -> None:
        for socket in self._sockets:
            socket.subscribe()

    async def publish(self, topic: str, data: bytes, unix_time: float, *, keep: bool) -> None:
        if socket := next((socket for socket in self._sockets if socket.is_up), None):
            await socket.publish(topic, data, unix_time, keep=keep)

    def doubt(self) -> None:
        for socket in self._sockets:
            socket.doubt()

    def disturb(self) -> None:
        """The device has woken or changed its network: try again now, and blame no silence on freezing."""
        self._disturbed_at, self._failed_at = self._clock(), -inf
        self.doubt()

    def close(self) -> None:
        for socket in self._sockets:
            socket.close()

    def _had_proven(self, socket: Socket, now: float) -> bool:
        return socket.carried_when_heard > 0 and now - socket.opened_at > _PROVEN_AFTER

    def _note_silence(self, socket: Socket, now: float) -> None:
        if (
            socket.is_up
            and socket.carried_when_heard in _FROZE_AT
            and now - self._disturbed_at > _PROVEN_AFTER
        ):
            self._froze_at = now

    def _dial_if_wanted(self) -> None:
        freezes = self._clock() - self._froze_at < _REPLACE_EARLY_FOR
        worn = freezes and len(self._sockets) == 1 and self._sockets[0].carried > _REPLACE_AT
        if self._topics and not self._turned_away and (worn or not self._sockets):
            self._sockets.append(self._new_socket())

    def _hear(self, said: Delivery | Notice) -> None:
        match said:
            case Delivery():
                self._listener(said, self.url)
            case Notice.WELCOMED:
                pass
            case Notice.SUBSCRIBED:
                if len(self._sockets) > 1 and self._sockets[1].is_up:
                    self._sockets.pop(0).close()
                self._listener(None, self.url)
            case Notice.SLOW_DOWN:
                self.budget.back_off(self._clock())
            case Notice.TURNED_AWAY:
                self.budget.back_off(self._clock())
                self._turned_away = True
                self.close()
            case _:
                assert_never(said)
