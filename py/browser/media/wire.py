"""Sound and picture on one member's connection.

One end adds a two-way lane for each, once, and one more for each voice that a third member needs carried.
After that tracks are only swapped in and out, so switching a microphone needs no negotiation, and two offers
can never collide and cost the table its connection.
"""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any

import js
from pyodide.ffi import jsnull

from browser.table.interop import plain
from ui.table.voice.budget import Picture, Share, Strain

_ANSWER_WITHIN = 10.0


class _Lane:
    def __init__(self, transceiver: Any) -> None:
        self.transceiver = transceiver
        self.sending: tuple[Any, dict[str, object]] | None = None  # None until it has been negotiated

    async def send(self, track: Any, encoding: dict[str, object]) -> None:
        if self.sending == (track, encoding):
            return
        sender = self.transceiver.sender
        if track:
            # The limits come first, so that nothing is ever sent without them.
            parameters = sender.getParameters()
            if not (self.transceiver.currentDirection and len(parameters.encodings)):
                self.sending = None
                return
            for name, value in encoding.items():
                setattr(parameters.encodings[0], name, value)
            await sender.setParameters(parameters)
        await sender.replaceTrack(track or jsnull)
        self.sending = track, encoding


class Wire:
    """Audio lane 0 is the member's own. `open`, `send` and `measure` raise JsException once it has closed."""

    def __init__(self, connection: Any, *, leads: bool) -> None:
        self.connection = connection
        self.strain = Strain()
        self._leads = leads
        self._negotiating_since: float | None = None
        self._wanted = {"audio": 1, "video": 1}
        self._lanes: dict[str, list[_Lane]] = {"audio": [], "video": []}

    @property
    def is_ready(self) -> bool:
        return self._is_open and all(lane.sending for lanes in self._lanes.values() for lane in lanes)

    def is_stuck(self, now: float) -> bool:
        """Whether an offer has gone unanswered. Nothing sends it again. Call it every so often."""
        if self.connection.signalingState == "stable":
            self._negotiating_since = None
        elif self._negotiating_since is None:
            self._negotiating_since = now
        return self._negotiating_since is not None and now - self._negotiating_since > _ANSWER_WITHIN

    def incoming(self, kind: str, lane: int = 0) -> Any:
        lanes = self._lanes[kind]
        return lanes[lane].transceiver.receiver.track if lane < len(lanes) else None

    def open(self, carried: int) -> None:
        """Both ends list a connection's lanes in the order in which the leading one added them."""
        self._wanted["audio"] = 1 + carried
        if self._is_open:
            return
        offered = list(self.connection.getTransceivers())
        for kind, lanes in self._lanes.items():
            for transceiver in [each for each in offered if each.receiver.track.kind == kind][len(lanes) :]:
                transceiver.direction = "sendrecv"
                lanes.append(_Lane(transceiver))
            while self._leads and len(lanes) < self._wanted[kind]:
                lanes.append(_Lane(self.connection.addTransceiver(kind, plain({"direction": "sendrecv"}))))

    async def send(self, share: Share, microphone: Any, camera: Any, carried: Sequence[Any]) -> None:
        share = self.strain.allow(share)
        voices = chain([(microphone, share.voice)], zip(carried, repeat(share.carried)), repeat((None, None)))
        for lane, (track, rate) in zip(self._lanes["audio"], voices, strict=False):
            if track and rate:
                await lane.send(track, {"maxBitrate": rate, "priority": "high"})
            else:
                await lane.send(None, {})
        for lane in self._lanes["video"][:1]:
            if camera and share.picture:
                await lane.send(camera, _encoding(share.picture, camera))
            else:
                await lane.send(None, {})

    def cut(self) -> None:
        """Stop sending at once: the connection of a removed member stays open for the farewell."""
        for lane in (*self._lanes["audio"], *self._lanes["video"]):
            lane.transceiver.sender.replaceTrack(jsnull).catch(js.Function.prototype)

    async def measure(self) -> None:
        for lane in self._lanes["audio"][:1]:
            for entry in (await lane.transceiver.sender.getStats()).values():
                if entry.type == "candidate-pair" and getattr(entry, "nominated", False):
                    seconds = getattr(entry, "currentRoundTripTime", None)
                    self.strain = self.strain.after(seconds if isinstance(seconds, int | float) else None)
                    return

    @property
    def _is_open(self) -> bool:
        return all(len(self._lanes[kind]) >= count for kind, count in self._wanted.items())


def _encoding(picture: Picture, camera: Any) -> dict[str, object]:
    size = camera.getSettings()
    side = min(getattr(size, "width", 0), getattr(size, "height", 0))
    return {
        "maxBitrate": picture.rate,
        "maxFramerate": picture.frames,
        "scaleResolutionDownBy": max(1, side / picture.side),
        "priority": "very-low",
        "networkPriority": "very-low",
    }
