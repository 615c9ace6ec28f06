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
from ui.app import Reply
from ui.core.effects import Effect
from ui.table.voice.budget import Relief, Share
from ui.table.voice.effects import Device, HangUp, Plan, Report, Source, Tune, Unblock

_LOOK_EVERY = 0.25
_CHECK_EVERY = 2.0
_CONNECT_WITHIN = 10.0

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
        self._check_at = self._level = 0.0
        self._ended = False
        session = table.current()
        self._mesh = session.mesh if session else None
        if self._mesh:
            self._mesh.watchers.append(self._stirred.set)

    def tune(self, plan: Plan) -> None:
        self._plan = plan
        self.speakers.route(plan.chosen.get("speaker", ""))  # now, while the tap that chose it lasts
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
        own_address = (await libraries()).selfId if self._mesh else ""
        while not self._ended:
            try:
                await self._turn(own_address)
            except Exception:  # a bug, which must not freeze the call
                js.console.error(traceback.format_exc())
            in_call = self._plan.capture or self._plan.send
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), _LOOK_EVERY if in_call else _CHECK_EVERY)
        self._show_level(0)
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
        for member, wire in self._wires.items():
            if self._mesh and wire.is_stuck(time.monotonic()):
                self._mesh.redial(member)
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
        for member in self._plan.send.keys() & self._wires.keys():
            lanes = self._plan.carry.get(member, ()), self._plan.carried_by.get(member, ())
            with suppress(JsException):  # it has closed, and the mesh will dial again
                self._wires[member].open(max(map(len, lanes)))
        now, missing = time.monotonic(), self._plan.send.keys() - self._wires.keys()
        self._missing_since = {member: self._missing_since.get(member, now) for member in missing}

    async def _send(self) -> None:
        microphone, camera = self._captures["microphone"], self._captures["camera"]
        voices = self._tracks("audio", self._plan.volumes)
        for member, wire in self._wires.items():
            share = self._plan.send.get(member, Share())
            carried = [speaker and voices.get(speaker) for speaker in self._plan.carry.get(member, ())]
            with suppress(JsException):
                await wire.send(share, microphone.track, camera.track, carried)

    def _play(self) -> None:
        plan = self._plan
        carried = {
            speaker: track
            for carrier, speakers in plan.carried_by.items()
            for lane, speaker in enumerate(speakers, 1)
            if speaker in plan.volumes
            and carrier in self._wires
            and (track := self._wires[carrier].incoming("audio", lane))
        }
        voices = carried | self._tracks("audio", plan.volumes) | self._own("microphone")
        self.speakers.follow(voices, plan.volumes)
        self._pictures.follow(self._tracks("video", plan.pictures) | self._own("camera"))

    def _tracks(self, kind: str, members: Collection[str]) -> dict[str, Any]:
        tracks = {member: wire.incoming(kind) for member, wire in self._wires.items() if member in members}
        return {member: track for member, track in tracks.items() if track}

    def _own(self, source: Source) -> dict[str, Any]:
        track = self._captures[source].track
        return {self._plan.me: track} if track else {}

    def _show_level(self, level: float) -> None:
        if level or self._level:
            self._level = level
            for meter in js.document.querySelectorAll("[data-meter]"):
                meter.style.setProperty("--level", level)

    def _tell(self) -> None:
        overdue = time.monotonic() - _CONNECT_WITHIN
        report = Report(
            live=frozenset(source for source, capture in self._captures.items() if capture.track),
            speaking=self.speakers.speaking(),
            unreached=frozenset(member for member, since in self._missing_since.items() if since < overdue),
            blocked=self.speakers.blocked,
            strained=any(wire.strain.relief is not Relief.NONE for wire in self._wires.values()),
            devices=self._devices,
            has_volume=self.speakers.has_volume,
            reached=frozenset(self._mesh.peers if self._mesh else ()),
        )
        self._show_level(self.speakers.level(self._plan.me))
        if report != self._report and not self._ended:
            self._report = report
            self._reply(report)
