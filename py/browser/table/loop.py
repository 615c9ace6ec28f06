"""Runs this page's peer: it feeds it what arrives, and carries out what it decides."""

import asyncio
import time
import traceback
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from math import inf
from random import SystemRandom
from typing import Any

import js
from pyodide.ffi import create_proxy

from base.env import Env
from browser.table.interop import spawn
from browser.table.mesh import Mesh, has_webrtc
from browser.table.relays import Relays, open_relays
from browser.table.tabs import Tab
from net.finding.invitation import Invitation
from net.finding.servers import Servers
from net.peer.peer import DIRECT, Output, Packet, Peer, Ways, topics_for
from net.table.commands import Command, Signal, StepOut
from net.table.events import Snapshot
from net.wire.limits import MAX_PACKET
from ui.table.shared.effects import News

_TICK_MS, _CALM_TICK_MS = 200, 500
_STOP_WITHIN = 4.0  # even if the peer never says that it is done
_MAX_WAITING_PACKETS = 100
_PACKETS_AT_A_TIME = 10


class PeerLoop:
    def __init__(self, invitation: Invitation, tab: Tab, tell: Callable[[News], None]) -> None:
        self.invitation = invitation
        self.snapshot: Snapshot = Snapshot()
        self.mesh: Mesh | None = None  # None in a browser without WebRTC
        self._tab, self._tell = tab, tell
        self._commands: deque[Command] = deque()
        # A queue for each way and source, so that a flood crowds out only itself.
        self._packets: dict[tuple[str, str], deque[bytes]] = {}
        self._stirred = asyncio.Event()
        self._stops_at = inf
        self._is_calm = False

    async def run(self, library: Any, servers: Servers, make_peer: Callable[[], Awaitable[Peer]]) -> None:
        """Until the loop has let go of everything. The relays connect while the peer is being made."""
        with ExitStack() as held:
            held.callback(self._tab.release)
            relays = await open_relays(servers, self._stirred.set, self.invitation.table)
            held.callback(relays.close)
            relays.pool.listen(topics_for(self.invitation, library.selfId), self._receive)
            peer = await make_peer()
            relays.pool.listen(peer.topics, self._receive)
            if has_webrtc():
                self.mesh = Mesh(library, self.invitation.table, servers, self.obey, self._receive_directly)
                self.mesh.watchers.append(self._stirred.set)
                held.callback(self.mesh.close)
            await self._take_turns(peer, relays)

    def obey(self, command: Command) -> None:
        self._commands.append(command)
        self._stirred.set()

    def stop(self) -> None:
        self.obey(StepOut())
        self._stops_at = time.monotonic() + _STOP_WITHIN

    def _receive_directly(self, data: bytes, address: str) -> None:
        self._receive(address, data, DIRECT)

    def _receive(self, source: str, data: bytes, way: str) -> None:
        if len(data) <= MAX_PACKET:
            self._packets.setdefault((way, source), deque(maxlen=_MAX_WAITING_PACKETS)).append(data)
            self._stirred.set()

    async def _take_turns(self, peer: Peer, relays: Relays) -> None:
        # The page's own timer: asyncio's calls into Python even when it has been cancelled.
        set_timer, clear_timer, stir = js.setTimeout, js.clearTimeout, create_proxy(self._stirred.set)
        while time.monotonic() < self._stops_at:
            self._stirred.clear()
            try:
                await self._turn(peer, relays)
            except Exception:  # a bug, which must not freeze the table for everyone
                js.console.error(traceback.format_exc())
            timer = set_timer(stir, 0 if self._packets else _CALM_TICK_MS if self._is_calm else _TICK_MS)
            await self._stirred.wait()
            clear_timer(timer)

    async def _turn(self, peer: Peer, relays: Relays) -> None:
        rng = SystemRandom()
        if self._tab.is_replaced and self._stops_at == inf:
            self._tell(News(Snapshot("replaced")))
            self._tell = lambda _news: None
            self.stop()
        while self._commands:
            await peer.obey(self._commands.popleft(), Env(time.monotonic(), rng))
        for (way, source), waiting in list(self._packets.items()):
            for _ in range(min(len(waiting), _PACKETS_AT_A_TIME)):
                await peer.receive(waiting.popleft(), way, Env(time.monotonic(), rng))
            if not waiting:
                del self._packets[way, source]
        linked = frozenset(self.mesh.linked if self.mesh else ())
        pool = relays.pool
        output = await peer.advance(Env(time.monotonic(), rng), Ways(pool.up, pool.ready, linked))
        pool.listen(peer.topics, self._receive)
        self._is_calm = output.is_calm
        if output.in_doubt:
            pool.doubt()
        if output.is_done:
            self._stops_at = -inf
        if output.parcels is not None and not self._tab.is_replaced:
            self._tab.store_parcels(output.parcels)
        if output.saved and not self._tab.is_replaced:
            self._tab.store(output.saved)
        for packet in output.packets:
            self._send(packet, relays)
        await self._report(output)

    def _send(self, packet: Packet, relays: Relays) -> None:
        if packet.way != DIRECT:
            topic = self.invitation.topic(packet.to)
            spawn(relays.pool.publish(topic, packet.data, packet.way, time.time(), keep=packet.keep))
        elif self.mesh and packet.to:
            self.mesh.send(packet.to, packet.data)

    async def _report(self, output: Output) -> None:
        snapshot = self.snapshot = output.snapshot or self.snapshot
        if self.mesh and snapshot.seen:
            self.mesh.follow(snapshot.seen.roster, snapshot.seen.me, seated=snapshot.status == "seated")
            self.mesh.watch_host(snapshot.seen.roster.host, by_relay=snapshot.link == "relay")
        for event in output.events:
            if self.mesh and isinstance(event, Signal):
                self.mesh.hear(event)
        events = tuple(event for event in output.events if not isinstance(event, Signal))
        troubles = tuple(self._tab.take_troubles())
        if output.snapshot or events or troubles:
            if output.packets:
                await asyncio.sleep(0)  # let them leave before the screen takes its time to draw
            self._tell(News(snapshot, events, troubles))
