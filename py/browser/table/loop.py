"""Runs this page's peer: it feeds it what arrives, and carries out what it decides."""

import asyncio
import time
import traceback
from collections import deque
from collections.abc import Callable
from functools import partial
from random import SystemRandom
from typing import Any

import js

from base.env import Env
from browser.table.interop import spawn
from browser.table.mesh import Mesh, has_webrtc
from browser.table.relays import Relays, open_relays
from browser.table.tabs import Tab
from net.commands import Command
from net.events import FINAL, Snapshot
from net.limits import MAX_PACKET
from net.messages import Signal, StepOut
from net.peer import Output, Peer
from net.secure.handshake import Handshake
from net.secure.session import DIRECT, Packet
from net.servers import Servers
from ui.table.shared.effects import News

_TICK = 0.2
# Time for a farewell to get through.
_LINGER = 1.5
_STEP_OUT_WITHIN = 0.5
_MAX_WAITING_PACKETS = 100
_PACKETS_AT_A_TIME = 10


class PeerLoop:
    def __init__(self, peer: Peer, handshake: Handshake, tab: Tab, tell: Callable[[News], None]) -> None:
        self.invitation = handshake.invitation
        self.snapshot: Snapshot = Snapshot()
        self.mesh: Mesh | None = None  # None in a browser without WebRTC
        self._peer, self._address, self._tab, self._tell = peer, handshake.address, tab, tell
        self._commands: deque[Command] = deque()
        # A queue for each way and source, so that a flood crowds out only itself.
        self._packets: dict[tuple[str, str], deque[bytes]] = {}
        self._stirred = asyncio.Event()
        self._ends_at = float("inf")

    async def start(self, library: Any, servers: Servers) -> "asyncio.Task[Any]":
        """The task ends once the session has let go of everything."""
        relays = await open_relays(servers, self._relay_is_up)
        for topic in (self.invitation.topic(), self.invitation.topic(self._address)):
            relays.subscribe(topic, partial(self._receive, source=topic))
        if has_webrtc():
            self.mesh = Mesh(library, self.invitation.table, servers, self.obey, self._receive_directly)
            self.mesh.watchers.append(self._stirred.set)
        return spawn(self._run(relays))

    def obey(self, command: Command) -> None:
        self._commands.append(command)
        self._stirred.set()

    def stop(self) -> None:
        if self.snapshot.status not in FINAL:
            self.obey(StepOut())
            self._ends_at = time.monotonic() + _STEP_OUT_WITHIN

    def _relay_is_up(self) -> None:
        self._peer.wake()
        self._stirred.set()

    def _receive_directly(self, data: bytes, address: str) -> None:
        self._receive(data, DIRECT, address)

    def _receive(self, data: bytes, way: str, source: str) -> None:
        if len(data) <= MAX_PACKET:
            self._packets.setdefault((way, source), deque(maxlen=_MAX_WAITING_PACKETS)).append(data)
            self._stirred.set()

    async def _run(self, relays: Relays) -> None:
        try:
            while time.monotonic() < self._ends_at:
                self._stirred.clear()
                try:
                    await self._turn(relays)
                except Exception:  # a bug, which must not freeze the table for everyone
                    js.console.error(traceback.format_exc())
                timer = asyncio.get_event_loop().call_later(0 if self._packets else _TICK, self._stirred.set)
                await self._stirred.wait()
                timer.cancel()
        finally:
            relays.close()
            self._tab.release()
            if self.mesh:
                self.mesh.close()

    async def _turn(self, relays: Relays) -> None:
        peer, rng = self._peer, SystemRandom()
        while self._commands:
            await peer.obey(self._commands.popleft(), Env(time.monotonic(), rng))
        for (way, source), waiting in list(self._packets.items()):
            for _ in range(min(len(waiting), _PACKETS_AT_A_TIME)):
                await peer.receive(waiting.popleft(), way, Env(time.monotonic(), rng))
            if not waiting:
                del self._packets[way, source]
        linked = frozenset(self.mesh.linked if self.mesh else ())
        output = await peer.advance(Env(time.monotonic(), rng), online=relays.online, linked=linked)
        if output.saved:
            self._tab.store(output.saved)
        for packet in output.packets:
            self._send(packet, relays)
        await self._report(output)

    def _send(self, packet: Packet, relays: Relays) -> None:
        for way in packet.ways:
            if way != DIRECT:
                spawn(relays.publish(self.invitation.topic(packet.to), packet.data, way))
            elif self.mesh and packet.to:
                self.mesh.send(packet.to, packet.data)

    async def _report(self, output: Output) -> None:
        snapshot = self.snapshot = output.snapshot or self.snapshot
        if snapshot.status in FINAL:
            self._ends_at = min(self._ends_at, time.monotonic() + _LINGER)
        if self.mesh and snapshot.seen:
            self.mesh.follow(snapshot.seen.roster, snapshot.seen.me, seated=snapshot.status == "seated")
        for event in output.events:
            if self.mesh and isinstance(event, Signal):
                self.mesh.hear(event)
        events = tuple(event for event in output.events if not isinstance(event, Signal))
        troubles = tuple(self._tab.take_troubles())
        if output.snapshot or events or troubles:
            if output.packets:
                await asyncio.sleep(0)  # let them leave before the screen takes its time to draw
            self._tell(News(snapshot, events, troubles))
