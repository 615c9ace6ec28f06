"""Publish and subscribe over several relays at once. Any one of them is enough, and none is trusted."""

import asyncio
import os
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from math import inf
from typing import Any
from urllib.parse import urlsplit

import js
from pyodide.ffi import JsException, create_proxy, to_js

from base import codec
from base.errors import Malformed
from browser import site
from browser.events import listen
from browser.table.interop import libraries, plain, spawn
from net.relay.dialect import Delivery, Dialect, Frame, Notice
from net.relay.mqtt import Mqtt
from net.relay.nostr import Author, Nostr
from net.servers import Servers

Listener = Callable[[bytes, str], object]

_POLL = 0.5
_RETRY_PAUSES = (0.5, 1, 2, 3, 5, 5, 5, 10)
_PAUSE_WHEN_TURNED_AWAY = 120
_PAUSE_WHEN_SLOWED = 10
_CONNECT_WITHIN = 10
_PROBE_WHEN_IDLE = 20
_PROBE_WHEN_UNANSWERED = 4
_ANSWER_WITHIN = 4


async def site_servers() -> Servers:
    """The deployment's network.json. Raises OSError or Malformed."""
    return codec.loads(Servers, await site.fetch_asset("network.json"))


async def open_relays(servers: Servers, on_up: Callable[[], object] = lambda: None) -> "Relays":
    """Sockets open with the first subscription. Raises OSError."""
    author = _new_author((await libraries()).schnorr)
    dialects: dict[str, Dialect] = {url: Nostr(author) for url in servers.nostr}
    for url in servers.mqtt:
        parts = urlsplit(url)
        login = (parts.username, parts.password or "") if parts.username else None
        dialects[url] = Mqtt(os.urandom(11).hex(), login)
    return Relays(dialects, on_up)


def _new_author(schnorr: Any) -> Author:
    keys = schnorr.keygen()
    latest: dict[bytes, Any] = {}  # one event goes to several relays, and signing is slow

    async def sign(id: bytes) -> str:
        if id not in latest:
            latest.clear()
            latest[id] = schnorr.signAsync(to_js(id), keys.secretKey)
        return bytes((await latest[id]).to_bytes()).hex()

    return Author(keys.publicKey.to_bytes().hex(), sign)


class _Changes:
    """Counts the moments after which no socket can be trusted: an unlocked screen, another network."""

    def __init__(self) -> None:
        self.count = 0
        listen(js.window, "online", self._note)
        listen(js.document, "visibilitychange", self._note)
        if connection := getattr(js.navigator, "connection", None):
            listen(connection, "change", self._note)

    def _note(self, _event: Any) -> None:
        self.count += 1


@cache
def _changes() -> _Changes:
    return _Changes()


class Relays:
    def __init__(self, dialects: dict[str, Dialect], on_up: Callable[[], object]) -> None:
        self._listeners: dict[str, Listener] = {}
        self._relays = {
            url: _Relay(url, dialect, self._listeners.keys(), self._deliver, on_up)
            for url, dialect in dialects.items()
        }

    @property
    def online(self) -> bool:
        return any(relay.is_up for relay in self._relays.values())

    def subscribe(self, topic: str, listener: Listener) -> None:
        """`listener(data, relay's URL)` hears each publication once from every relay, our own included."""
        self._listeners[topic] = listener
        for relay in self._relays.values():
            relay.subscribe()

    def unsubscribe(self, topic: str) -> None:
        self._listeners.pop(topic, None)

    async def publish(self, topic: str, data: bytes, by: str | None = None) -> None:
        """By that one relay if it is up, and otherwise by all that are. Delivery is not promised."""
        ready = [relay for relay in self._relays.values() if relay.is_up and not relay.is_resting]
        now = time.time()
        for relay in [relay for relay in ready if relay.url == by] or ready:
            await relay.publish(topic, data, now)

    def close(self) -> None:
        for relay in self._relays.values():
            relay.close()

    def _deliver(self, delivery: Delivery, url: str) -> None:
        if listener := self._listeners.get(delivery.topic):
            listener(delivery.data, url)


class _Relay:
    """Keeps one socket alive. Some networks let a socket go silent without closing it: it is replaced."""

    def __init__(
        self,
        url: str,
        dialect: Dialect,
        topics: Collection[str],
        deliver: Callable[[Delivery, str], None],
        on_up: Callable[[], object],
    ) -> None:
        self.url = url
        self.is_up = False
        self._dialect, self._topics, self._deliver, self._on_up = dialect, topics, deliver, on_up
        self._socket: Any = None
        self._task: asyncio.Task[Any] | None = None
        self._welcomed = False
        self._failures = 0
        self._probe_at = self._give_up_at = self._rest_until = 0.0

    @property
    def is_resting(self) -> bool:
        return time.monotonic() < self._rest_until

    def subscribe(self) -> None:
        if self._task is None:
            self._task = spawn(self._keep_connected())
        elif self._welcomed and self._topics:
            self._send(self._dialect.subscription(self._topics))

    async def publish(self, topic: str, data: bytes, unix_time: float) -> None:
        self._send(await self._dialect.publication(topic, data, unix_time))
        if self._give_up_at == inf:  # or a probe is already waiting for its answer
            self._probe_at = min(self._probe_at, time.monotonic() + _PROBE_WHEN_UNANSWERED)

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _keep_connected(self) -> None:
        while True:
            with suppress(JsException):  # a URL that the browser will not open from this page
                await self._converse()
            self._failures += 1
            pause = _RETRY_PAUSES[min(self._failures, len(_RETRY_PAUSES)) - 1]
            retry_at, changes = time.monotonic() + pause, _changes().count
            while self.is_resting or (time.monotonic() < retry_at and changes == _changes().count):
                await asyncio.sleep(_POLL)

    async def _converse(self) -> None:
        socket = self._socket = js.WebSocket.new(_absolute(self.url), plain(self._dialect.subprotocols))
        socket.binaryType = "arraybuffer"
        handlers = socket.onopen, socket.onmessage = create_proxy(self._opened), create_proxy(self._heard)
        self._probe_at, self._give_up_at = inf, time.monotonic() + _CONNECT_WITHIN
        changes = _changes().count
        try:
            while socket.readyState <= socket.OPEN and (now := time.monotonic()) < self._give_up_at:
                if self.is_up and self._topics and (now > self._probe_at or changes != _changes().count):
                    changes = _changes().count
                    self._probe_at, self._give_up_at = inf, now + _ANSWER_WITHIN
                    self.subscribe()
                await asyncio.sleep(_POLL)
        finally:
            self.is_up = self._welcomed = False
            self._socket = socket.onopen = socket.onmessage = None
            socket.close()
            for handler in handlers:
                handler.destroy()

    def _send(self, frame: Frame) -> None:
        if self._socket and self._socket.readyState == self._socket.OPEN:
            self._socket.send(to_js(frame))

    def _opened(self, _event: Any) -> None:
        if greeting := self._dialect.greeting():
            self._send(greeting)
        else:
            self._notice(Notice.WELCOMED)

    def _heard(self, event: Any) -> None:
        frame = event.data if isinstance(event.data, str) else event.data.to_bytes()
        if self.is_up:
            self._expect_more()
        try:
            said = self._dialect.read(frame)
        except Malformed:
            # Text frames stand alone, but a binary stream that has lost its place must start again.
            if isinstance(frame, bytes):
                self._socket.close()
            return
        for each in said:
            if isinstance(each, Delivery):
                self._deliver(each, self.url)
            else:
                self._notice(each)

    def _expect_more(self) -> None:
        self._probe_at, self._give_up_at = time.monotonic() + _PROBE_WHEN_IDLE, inf

    def _notice(self, notice: Notice) -> None:
        match notice:
            case Notice.WELCOMED:
                self._welcomed = True
                self.subscribe()
            case Notice.SUBSCRIBED if not self.is_up:
                self.is_up, self._failures = True, 0
                self._expect_more()
                self._on_up()
            case Notice.SLOW_DOWN:
                self._rest_until = time.monotonic() + _PAUSE_WHEN_SLOWED
            case Notice.TURNED_AWAY:
                self._rest_until = time.monotonic() + _PAUSE_WHEN_TURNED_AWAY
                self._socket.close()


def _absolute(url: str) -> str:
    address = js.URL.new(url, js.document.baseURI)
    address.username = address.password = ""
    href = str(address.href)
    return "ws" + href.removeprefix("http") if href.startswith("http") else href
