"""Carries out the call's plan: it keeps devices, connections and elements the way the plan says."""

import asyncio
import time
import traceback
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from browser.media.capture import Capture, list_devices
from browser.media.pictures import Pictures
from browser.media.speakers import Speakers
from browser.media.wire import Wire
from browser.table import perform as table
from browser.table.interop import libraries
from net.media import Relief, Share
from ui.app import Reply
from ui.core.effects import Effect
from ui.table.voice.effects import Device, HangUp, Plan, Report, Source, Tune, Unblock

_LOOK_EVERY = 0.25
_CHECK_EVERY = 2.0
_CONNECT_WITHIN = 15.0

_calls: list["_Call"] = []  # one at most


def perform(effect: Effect, reply: Reply) -> object:
    match effect:
        case Tune(plan) if _calls:
            _calls[0].tune(plan)
        case Tune(plan):
            _calls.append(_Call(reply))
            _calls[0].tune(plan)
            return _calls[0].run()
        case Unblock():
            for call in _calls:
                call.speakers.wake(tapped=True)
        case HangUp():
            while _calls:
                _calls.pop().end()
        case _:
            raise TypeError(f"no handler for {effect!r}")
    return None


class _Call:
    def __init__(self, reply: Reply) -> None:
        self.speakers, self._pictures = Speakers(), Pictures()
        self._reply = reply
        self._plan, self._report = Plan(), Report()
        self._stirred = asyncio.Event()
        self._captures: dict[Source, Capture] = {
            "microphone": Capture("microphone", reply, self._captured),
            "camera": Capture("camera", reply, self._captured),
        }
        self._wires: dict[str, Wire] = {}
        self._missing_since: dict[str, float] = {}
        self._devices: tuple[Device, ...] = ()
        self._check_at = 0.0
        self._ended = False
        session = table.current()
        self._mesh = session.mesh if session else None
        if self._mesh:
            self._mesh.watchers.append(self._stirred.set)

    def tune(self, plan: Plan) -> None:
        self._plan = plan
        if self._mesh:
            self._mesh.wanted = frozenset(plan.send)
        for source, capture in self._captures.items():
            capture.want(source in plan.capture, plan.chosen.get(source, ""))
        self._stirred.set()

    def end(self) -> None:
        self._ended = True
        self.tune(Plan())
        for capture in self._captures.values():
            capture.release()

    async def run(self) -> None:
        own_address = (await libraries()).selfId
        while not self._ended:
            try:
                await self._turn(own_address)
            except Exception:  # a bug, which must not freeze the call
                js.console.error(traceback.format_exc())
            in_call = self._plan.capture or self._plan.send
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), _LOOK_EVERY if in_call else _CHECK_EVERY)
        self.speakers.close()
        self._pictures.close()
        if self._mesh:
            self._mesh.watchers.remove(self._stirred.set)

    def _captured(self) -> None:
        self._check_at = 0.0  # with permission come the devices' names
        self._stirred.set()

    async def _turn(self, own_address: str) -> None:
        stirred, due = self._stirred.is_set(), time.monotonic() >= self._check_at
        self._stirred.clear()
        if due:
            self._check_at = time.monotonic() + _CHECK_EVERY
            await self._check()
        waiting = any(not wire.is_ready for member, wire in self._wires.items() if member in self._plan.send)
        if due or waiting or stirred:
            self._find_wires(own_address)
            self._play()
            await self._send()
        self._tell()

    async def _check(self) -> None:
        for capture in self._captures.values():
            capture.check()
        self.speakers.wake(tapped=False)
        self._devices = await list_devices()
        for wire in self._wires.values():
            with suppress(JsException):
                await wire.measure()

    def _find_wires(self, own_address: str) -> None:
        """The mesh vouches for each peer as an admitted member."""
        peers, connections = (self._mesh.peers, self._mesh.room.getPeers()) if self._mesh else ({}, None)
        for member, wire in list(self._wires.items()):
            if wire.connection != getattr(connections, peers.get(member, ""), None):
                self._wires.pop(member).cut()
        for member in self._plan.send.keys() & peers.keys() - self._wires.keys():
            if connection := getattr(connections, peers[member], None):
                self._wires[member] = Wire(connection, leads=own_address < peers[member])
        now, missing = time.monotonic(), self._plan.send.keys() - self._wires.keys()
        self._missing_since = {member: self._missing_since.get(member, now) for member in missing}

    async def _send(self) -> None:
        microphone, camera = self._captures["microphone"], self._captures["camera"]
        for member, wire in self._wires.items():
            with suppress(JsException):  # it has closed, and the mesh will dial again
                await wire.send(self._plan.send.get(member, Share()), microphone.track, camera.track)

    def _play(self) -> None:
        plan = self._plan
        voices = self._tracks("audio", plan.volumes, "microphone")
        self.speakers.follow(voices, plan.volumes, plan.chosen.get("speaker", ""))
        self._pictures.follow(self._tracks("video", plan.pictures, "camera"))

    def _tracks(self, kind: str, members: Collection[str], own: Source) -> dict[str, Any]:
        tracks = {member: wire.incoming(kind) for member, wire in self._wires.items() if member in members}
        tracks[self._plan.me] = self._captures[own].track
        return {member: track for member, track in tracks.items() if track}

    def _tell(self) -> None:
        overdue = time.monotonic() - _CONNECT_WITHIN
        report = Report(
            live=frozenset(source for source, capture in self._captures.items() if capture.track),
            speaking=self.speakers.speaking(),
            unreached=frozenset(member for member, since in self._missing_since.items() if since < overdue),
            blocked=self.speakers.blocked,
            strained=any(wire.strain.relief is not Relief.NONE for wire in self._wires.values()),
            devices=self._devices,
        )
        if report != self._report and not self._ended:
            self._report = report
            self._reply(report)
