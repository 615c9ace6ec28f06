"""One WebSocket to a relay: greeted, subscribed, and given up when it falls silent."""

from collections.abc import Callable, Collection
from math import inf
from typing import Protocol

from base.errors import Malformed
from net.relay.dialect import Delivery, Dialect, Frame, Notice

_CONNECT_WITHIN = 10.0
_ANSWER_WITHIN = 5.0
_PING_WHEN_UNANSWERED = 4.0
# Counted from what we send, because mosquitto drops a client that only listens.
_PING_WHEN_IDLE = 45.0
_HEARD_JUST_NOW = 2.0


class WebSocket(Protocol):
    def send(self, frame: Frame) -> None: ...

    def close(self) -> None:
        """Nothing is heard from it afterwards."""


# Opens a URL with these subprotocols, and then calls the socket's `opened`, `heard` and `closed`.
Dial = Callable[[str, tuple[str, ...], "Socket"], WebSocket]
Clock = Callable[[], float]


class Socket:
    def __init__(
        self,
        url: str,
        dialect: Dialect,
        dial: Dial,
        clock: Clock,
        topics: Collection[str],
        listener: Callable[[Delivery | Notice], None],
    ) -> None:
        self.is_up = self.is_closed = False
        self.carried = 0  # bytes, both ways
        self.carried_when_heard = 0
        self.opened_at = self._sent_at = self._heard_at = clock()
        self._dialect, self._clock, self._topics, self._listener = dialect, clock, topics, listener
        self._welcomed = False
        self._ping_at, self._give_up_at = inf, clock() + _CONNECT_WITHIN
        self._websocket = dial(url, dialect.subprotocols, self)

    def opened(self) -> None:
        if greeting := self._dialect.greeting():
            self._send(greeting)
        else:
            self._take(Notice.WELCOMED)

    def heard(self, frame: Frame) -> None:
        self.carried += len(frame)
        self.carried_when_heard, self._heard_at = self.carried, self._clock()
        if self.is_up:
            self._ping_at = self._give_up_at = inf
        try:
            said = self._dialect.read(frame)
        except Malformed:
            # Text frames stand alone, but a binary stream that has lost its place must start again.
            if isinstance(frame, bytes):
                self.close()
            return
        for each in said:
            self._take(each)

    def closed(self) -> None:
        self.close()

    def close(self) -> None:
        if not self.is_closed:
            self.is_up, self.is_closed = False, True
            self._websocket.close()

    def subscribe(self) -> None:
        """The topics have changed."""
        if self._welcomed and self._topics:
            for frame in self._dialect.subscription(self._topics):
                self._send(frame)

    async def publish(self, topic: str, data: bytes, unix_time: float, *, keep: bool) -> None:
        self._send(await self._dialect.publication(topic, data, unix_time, keep=keep))
        self._ping_at = min(self._ping_at, self._clock() + _PING_WHEN_UNANSWERED)

    def doubt(self) -> None:
        if self._clock() - self._heard_at > _HEARD_JUST_NOW:
            self._ping_at = -inf

    def keep_alive(self) -> bool:
        """Ping if that is due. False once an answer is overdue."""
        now = self._clock()
        if self._give_up_at == inf and (now > self._ping_at or now - self._sent_at > _PING_WHEN_IDLE):
            self._give_up_at = now + _ANSWER_WITHIN
            self._send(self._dialect.ping())
        return now < self._give_up_at

    def _send(self, frame: Frame) -> None:
        if not self.is_closed:
            self.carried += len(frame)
            self._sent_at = self._clock()
            self._websocket.send(frame)

    def _take(self, said: Delivery | Notice) -> None:
        if said is Notice.WELCOMED:
            self._welcomed = True
            self.subscribe()
        elif said is Notice.SUBSCRIBED and not (self.is_up or self.is_closed):
            self.is_up, self._ping_at, self._give_up_at = True, inf, inf
        self._listener(said)
