"""Direct connections between members, made by Trystero.

Its signalling travels inside the table's sealed sessions, and the host vouches for each sender. So a peer id
here is proof of a member, and someone who only holds the link never learns anyone's network address.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from math import inf
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from base import codec
from base.errors import Malformed
from browser.events import listen
from browser.table.interop import plain, spawn
from net.finding.servers import Servers
from net.table.commands import Signal
from net.table.roster import Roster

_MAX_BUFFERED = 1 << 20
_DIAL_PAUSES = (4, 8, 15, 30, 60)
_SAY_FAREWELL_FOR = 2.0
_SILENT_FOR = 6.0


def has_webrtc() -> bool:
    return bool(getattr(js, "RTCPeerConnection", None))


def ice_servers(servers: Servers) -> list[dict[str, str]]:
    turn = [
        {"urls": each.url, "username": each.username, "credential": each.credential} for each in servers.turn
    ]
    return [*({"urls": url} for url in servers.stun), *turn]


@cache
def _stay_until_unloaded() -> None:
    """Trystero leaves on `beforeunload`, which also fires for a download or a link into another app."""
    listen(js.window, "beforeunload", lambda event: event.stopImmediatePropagation())


class Mesh:
    """A guest connects to the host and to the `wanted` members. Either end's wish is enough."""

    def __init__(
        self,
        library: Any,
        table: str,
        servers: Servers,
        signal: Callable[[Signal], None],
        receive: Callable[[bytes, str], None],
    ) -> None:
        self.wanted: frozenset[str] = frozenset()
        self.linked: set[str] = set()
        self.watchers: list[Callable[[], object]] = []  # called whenever `peers` may have changed
        self._signal = signal
        self._addresses: dict[str, str] = {}
        self._dials: dict[str, tuple[int, float]] = {}
        self._strangers: dict[str, float] = {}
        self._silent_since = inf
        self._repliers: dict[str, Any] = {}
        self._to_trystero: Callable[[str, Any], Any] | None = None

        _stay_until_unloaded()
        strategy = js.Object.new()
        strategy.init = create_proxy(lambda _config: js.Object.new())
        strategy.subscribe = create_proxy(self._subscribe)
        strategy.announce = create_proxy(lambda *_: plain({"stopAnnouncing": True}))
        # `iceServers` is always given: without it Trystero would turn to STUN servers of its own.
        config = {
            "appId": "igroteka",
            "maxReceiveBytes": _MAX_BUFFERED,
            "rtcConfig": {"iceServers": ice_servers(servers)},
        }
        self.room = library.createStrategy(strategy)(plain(config), table)
        self._packets, self._send_quietly = self.room.makeAction("table"), library.sendQuietly
        self._packets.onMessage = create_proxy(
            lambda data, about: receive(data.to_bytes(), about.peerId) if hasattr(data, "to_bytes") else None
        )
        self.room.onPeerJoin = create_proxy(lambda address: self._changed(address, linked=True))
        self.room.onPeerLeave = create_proxy(lambda address: self._changed(address, linked=False))

    @property
    def peers(self) -> dict[str, str]:
        """From each directly connected member's id to their Trystero peer id."""
        return {member: address for member, address in self._addresses.items() if address in self.linked}

    def follow(self, roster: Roster, me: str, *, seated: bool) -> None:
        """Dial whom we should, and hang up on whoever is no longer a member. Call it every so often."""
        now, others = time.monotonic(), [member for member in roster.members if member.id != me]
        addresses = {member.id: member.address for member in others}
        if addresses != self._addresses:
            self._addresses = addresses
            self._tell_watchers()
        for member in others:
            wanted = seated and member.present and (member.id in self.wanted or member.id == roster.host)
            attempts, due = self._dials.get(member.address, (0, now))
            if wanted and self._to_trystero and member.address not in self.linked and now >= due:
                self._dials[member.address] = (
                    attempts + 1,
                    now + _DIAL_PAUSES[min(attempts, len(_DIAL_PAUSES) - 1)],
                )
                self.hear(Signal(member.id, "{}"))  # to Trystero, a bare peer id is an announcement
        strangers = self.linked - set(addresses.values())
        self._strangers = {address: self._strangers.get(address, now) for address in strangers}
        for address, since in self._strangers.items():
            if now - since > _SAY_FAREWELL_FOR:
                self._hang_up(address)

    def watch_host(self, host: str, *, by_relay: bool) -> None:
        """Redial a channel that stays open but carries nothing, which the browser does not report."""
        now = time.monotonic()
        self._silent_since = min(self._silent_since, now) if by_relay and host in self.peers else inf
        if now - self._silent_since > _SILENT_FOR:
            self.redial(host)

    def hear(self, signal: Signal) -> None:
        member, address = signal.other, self._addresses.get(signal.other)
        with suppress(Malformed):
            body = codec.read_json(signal.body)
            if self._to_trystero and address and isinstance(body, dict):
                if member not in self._repliers:
                    self._repliers[member] = create_proxy(
                        lambda _topic, text: self._signal(Signal(member, text))
                    )
                fields = {name: text for name, text in body.items() if isinstance(text, str)}
                work = self._to_trystero(
                    js.JSON.stringify(plain({**fields, "peerId": address})), self._repliers[member]
                )
                spawn(_quietly(work))

    def send(self, address: str, data: bytes) -> None:
        if address in self.linked:
            self._send_quietly(self._packets, to_js(data), address)

    def redial(self, member: str) -> None:
        """Hang up, so that whichever end wants the connection makes a new one."""
        if address := self.peers.get(member):
            self._hang_up(address)

    def close(self) -> None:
        self._addresses = {}
        # Trystero keeps a connection for two minutes after leaving, and the other end would try to reuse it.
        for address in list(self.linked):
            self._hang_up(address)
        self._tell_watchers()
        spawn(_quietly(self.room.leave()))

    def _subscribe(self, _relay: Any, _root: str, own_topic: str, on_message: Any, *_: Any) -> Any:
        self._to_trystero = lambda text, reply: on_message(own_topic, text, reply)
        return js.Function.prototype  # there is nothing to unsubscribe from, and this does nothing

    def _changed(self, address: str, *, linked: bool) -> None:
        self._dials.pop(address, None)
        (self.linked.add if linked else self.linked.discard)(address)
        self._tell_watchers()

    def _hang_up(self, address: str) -> None:
        if connection := getattr(self.room.getPeers(), address, None):
            connection.close()
        self._changed(address, linked=False)

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()


async def _quietly(promise: Any) -> None:
    """A direct connection may fail at any moment. The relays take over, so there is nothing to report."""
    with suppress(JsException):
        await promise
