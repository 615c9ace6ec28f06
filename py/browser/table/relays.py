"""Gives `net`'s pool of relays the browser's WebSockets, clock and signatures."""

import asyncio
import time
from collections.abc import Callable
from functools import cache
from random import SystemRandom
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from base import codec
from browser import site
from browser.events import listen
from browser.table.interop import libraries, plain
from net.finding.servers import Servers
from net.relay import Author, Frame, Pool, Socket

_TICK_MS = 250


async def site_servers() -> Servers:
    """The deployment's network.json. Raises OSError or Malformed."""
    return codec.loads(Servers, await site.fetch_asset("network.json"))


async def open_relays(
    servers: Servers, on_up: Callable[[], object] = lambda: None, table: str = ""
) -> "Relays":
    """Sockets open with the first subscription. Raises OSError."""
    author = _new_author((await libraries()).schnorr)
    return Relays(Pool(servers, author, _WebSocket, time.monotonic, SystemRandom(), table=table, on_up=on_up))


def _new_author(schnorr: Any) -> Author:
    keys = schnorr.keygen()
    latest: dict[bytes, Any] = {}  # one event may go to several relays, and signing is slow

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
    """A pool that runs by itself until it is closed."""

    def __init__(self, pool: Pool) -> None:
        self.pool, self._changes = pool, _changes().count
        # The page's own timers: a task that sleeps would enter Python twice for each tick.
        self._proxy = create_proxy(self._tick)
        self._timers = js.setTimeout(self._proxy), js.setInterval(self._proxy, _TICK_MS)

    def close(self) -> None:
        for timer in self._timers:
            js.clearInterval(timer)
        self.pool.close()

    def _tick(self) -> None:
        if self._changes != _changes().count:
            self._changes = _changes().count
            self.pool.disturb()
        self.pool.tick()


class _WebSocket:
    def __init__(self, url: str, subprotocols: tuple[str, ...], owner: Socket) -> None:
        self._socket: Any = None
        try:
            self._socket = socket = js.WebSocket.new(_absolute(url), plain(subprotocols))
        except JsException:  # a URL that the browser will not open from this page, so it never comes up
            return
        socket.binaryType = "arraybuffer"
        self._handlers = socket.onopen, socket.onmessage, socket.onclose = (
            create_proxy(lambda _event: owner.opened()),
            create_proxy(lambda event: owner.heard(_frame(event.data))),
            create_proxy(lambda _event: owner.closed()),
        )

    def send(self, frame: Frame) -> None:
        if self._socket.readyState == self._socket.OPEN:
            self._socket.send(to_js(frame))

    def close(self) -> None:
        if socket := self._socket:
            socket.onopen = socket.onmessage = socket.onclose = None
            socket.close()
            for handler in self._handlers:
                asyncio.get_event_loop().call_soon(handler.destroy)  # one of them may be running


def _frame(data: Any) -> Frame:
    return data if isinstance(data, str) else bytes(data.to_bytes())


def _absolute(url: str) -> str:
    address = js.URL.new(url, js.document.baseURI)
    address.username = address.password = ""
    href = str(address.href)
    return "ws" + href.removeprefix("http") if href.startswith("http") else href
