"""Sound and picture on one member's connection.

One end adds a two-way lane for each, once. After that tracks are only swapped in and out, so switching a
microphone needs no negotiation, and two offers can never collide and cost the table its connection.
"""

from typing import Any

import js
from pyodide.ffi import jsnull

from browser.table.interop import plain
from net.media import Share, Strain

_KINDS = ("audio", "video")


class Wire:
    """`send` and `measure` raise JsException once the connection has closed."""

    def __init__(self, connection: Any, *, leads: bool) -> None:
        self.connection = connection
        self.strain = Strain()
        self._leads = leads
        self._lanes: dict[str, Any] = {}
        self._sending: dict[str, tuple[Any, dict[str, object]]] = {}

    @property
    def is_ready(self) -> bool:
        return len(self._sending) == len(_KINDS)

    def incoming(self, kind: str) -> Any:
        return self._lanes[kind].receiver.track if kind in self._lanes else None

    async def send(self, share: Share, microphone: Any, camera: Any) -> None:
        self._open_lanes()
        share = self.strain.allow(share)
        voice, picture = share.voice if microphone else None, share.picture if camera else None
        await self._send("audio", microphone if voice else None, _voice_encoding(voice) if voice else {})
        encoding: dict[str, object] = {}
        if picture:
            size = camera.getSettings()
            side = min(getattr(size, "width", 0), getattr(size, "height", 0))
            encoding = {
                "maxBitrate": picture.rate,
                "maxFramerate": picture.frames,
                "scaleResolutionDownBy": max(1, side / picture.side),
                "priority": "very-low",
                "networkPriority": "very-low",
            }
        await self._send("video", camera if picture else None, encoding)

    def cut(self) -> None:
        """Stop sending at once: the connection of a removed member stays open for the farewell."""
        for lane in self._lanes.values():
            lane.sender.replaceTrack(jsnull).catch(js.Function.prototype)

    async def measure(self) -> None:
        if lane := self._lanes.get("audio"):
            for entry in (await lane.sender.getStats()).values():
                if entry.type == "candidate-pair" and getattr(entry, "nominated", False):
                    self.strain = self.strain.after(getattr(entry, "currentRoundTripTime", 0))
                    return

    def _open_lanes(self) -> None:
        if len(self._lanes) == len(_KINDS):
            return
        offered = {lane.receiver.track.kind: lane for lane in self.connection.getTransceivers()}
        for kind in _KINDS:
            if kind in offered:
                self._lanes[kind] = offered[kind]
                offered[kind].direction = "sendrecv"
            elif self._leads:
                self._lanes[kind] = self.connection.addTransceiver(kind, plain({"direction": "sendrecv"}))

    async def _send(self, kind: str, track: Any, encoding: dict[str, object]) -> None:
        lane = self._lanes.get(kind)
        if lane is None or self._sending.get(kind) == (track, encoding):
            return
        if track:
            # The limits come first, so that nothing is ever sent without them.
            parameters = lane.sender.getParameters()
            if not (lane.currentDirection and len(parameters.encodings)):
                self._sending.pop(kind, None)
                return
            for name, value in encoding.items():
                setattr(parameters.encodings[0], name, value)
            await lane.sender.setParameters(parameters)
        await lane.sender.replaceTrack(track or jsnull)
        self._sending[kind] = track, encoding


def _voice_encoding(rate: int) -> dict[str, object]:
    return {"maxBitrate": rate, "priority": "high"}
