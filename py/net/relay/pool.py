"""All of a page's relays. It listens on each, publishes on a few in rotation, and trusts none."""

from collections.abc import Callable, Coroutine, Set
from functools import partial
from math import inf
from random import Random
from typing import Any
from urllib.parse import urlsplit

from net.finding.servers import Servers
from net.relay.dialect import Delivery, Dialect
from net.relay.mqtt import Mqtt
from net.relay.nostr import Author, Dating, Nostr
from net.relay.relay import Relay
from net.relay.socket import Clock, Dial
from net.secure.crypto import digest
from net.wire.limits import FROZEN_AFTER

Listener = Callable[[bytes, str], object]

_IN_ROTATION = 6
_DOUBT_EVERY = 10.0


class Pool:
    def __init__(
        self,
        servers: Servers,
        author: Author,
        dial: Dial,
        clock: Clock,
        rng: Random,
        *,
        table: str = "",
        on_up: Callable[[], object] = lambda: None,
    ) -> None:
        """Each `table` ranks the relays in an order of its own, which spreads tables over the whole list."""
        dialects: dict[str, Callable[[], Dialect]] = {
            **{url: partial(Nostr, author, Dating()) for url in servers.nostr},
            **{url: partial(_mqtt, url, rng) for url in servers.mqtt},
        }
        self._clock, self._on_up = clock, on_up
        self._listeners: dict[str, Listener] = {}
        self._relays = {
            url: Relay(url, dialects[url], dial, clock, self._listeners.keys(), self._hear)
            for url in sorted(dialects, key=lambda url: digest("relay order", table, url))
        }
        self._ticked_at = clock()
        self._doubted_at = -inf

    @property
    def online(self) -> bool:
        return bool(self.up)

    @property
    def is_crowded(self) -> bool:
        """Whether a relay has lately complained of too much from this address."""
        return any(relay.is_up and relay.budget.is_resting(self._clock()) for relay in self._relays.values())

    @property
    def up(self) -> tuple[str, ...]:
        return tuple(url for url, relay in self._relays.items() if relay.is_up)

    @property
    def ready(self) -> tuple[str, ...]:
        """Those whose budget allows a publication: the next in rotation first, resting ones last."""
        now = self._clock()
        up = [relay for relay in self._relays.values() if relay.is_up]
        up.sort(key=lambda relay: relay.budget.is_resting(now))
        rotation = min(_IN_ROTATION, sum(not relay.budget.is_resting(now) for relay in up))
        up[:rotation] = sorted(up[:rotation], key=lambda relay: relay.budget.spent_at)
        return tuple(relay.url for relay in up if relay.budget.allows(now))

    def subscribe(self, topic: str, listener: Listener) -> None:
        """`listener(data, relay's URL)` hears each publication, even our own. Sockets open at a `tick`."""
        self._listeners[topic] = listener
        for relay in self._relays.values():
            relay.subscribe()

    def listen(self, topics: Set[str], listener: Callable[[str, bytes, str], object]) -> None:
        """Subscribe to these topics and no others. `listener` is told the topic first."""
        if topics != self._listeners.keys():
            self._listeners.clear()
            self._listeners.update({topic: partial(listener, topic) for topic in topics})
            for relay in self._relays.values():
                relay.subscribe()

    def publish(
        self, topic: str, data: bytes, by: str, unix_time: float, *, keep: bool
    ) -> Coroutine[Any, Any, None]:
        """The budget is charged at once, and the frame leaves when awaited. Delivery is not promised."""
        relay = self._relays[by]
        relay.budget.spend(self._clock())
        return relay.publish(topic, data, unix_time, keep=keep)

    def tick(self) -> None:
        """Call it a few times a second."""
        now = self._clock()
        if now - self._ticked_at > FROZEN_AFTER:
            self.disturb()
        self._ticked_at = now
        needed = not self.online or now - self._doubted_at < _DOUBT_EVERY
        for relay in self._relays.values():
            relay.tick(needed=needed)

    def doubt(self) -> None:
        """Something that was due has not come, so a socket may have gone silent."""
        if self._clock() - self._doubted_at >= _DOUBT_EVERY:
            self._doubted_at = self._clock()
            for relay in self._relays.values():
                relay.doubt()

    def disturb(self) -> None:
        """After an unlocked screen or a change of network no socket can be trusted."""
        for relay in self._relays.values():
            relay.disturb()

    def close(self) -> None:
        self._listeners.clear()
        for relay in self._relays.values():
            relay.close()

    def _hear(self, delivery: Delivery | None, url: str) -> None:
        if delivery is None:
            self._on_up()
        elif listener := self._listeners.get(delivery.topic):
            listener(delivery.data, url)


def _mqtt(url: str, rng: Random) -> Mqtt:
    parts = urlsplit(url)
    return Mqtt(rng.randbytes(11).hex(), (parts.username, parts.password or "") if parts.username else None)
