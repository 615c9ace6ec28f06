"""Plays the others' voices, and notices who is speaking."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, jsnull, to_js

from browser.events import taps
from browser.table.interop import spawn

_WINDOW = 16_384  # samples: a third of a second, so nothing falls between two looks
_EVERY_NTH = 8
_SILENCE = 128
_AUDIBLE = 4
_PROBE_VOLUME = 0.5
_HOLD = 0.8  # a pause between words does not end the highlight


class _Voice:
    """One track. Sound goes through an element, where browsers cancel its echo best."""

    def __init__(self, audio: Any, track: Any, member: str, *, aloud: bool) -> None:
        self.track = track
        self.heard_at = -_HOLD
        self.peak = 0
        self.blocked = self.route_needs_tap = False
        stream = js.MediaStream.new(to_js([track]))
        self._source = audio.createMediaStreamSource(stream)
        self.meter, self._silencer = audio.createAnalyser(), audio.createGain()
        self.meter.fftSize, self._silencer.gain.value = _WINDOW, 0
        self._source.connect(self.meter).connect(self._silencer).connect(audio.destination)
        self._volume, self._sink = 1.0, ""
        self._element: Any = None
        if aloud:
            self._element = js.document.createElement("audio")
            self._element.dataset.voice, self._element.srcObject = member, stream
            js.document.body.append(self._element)
            self.play()

    def play(self) -> None:
        if self._element and self._element.paused:
            spawn(self._await_start(self._element.play()))

    def set_volume(self, volume: float) -> None:
        """Muting works even where volume does not."""
        if volume != self._volume:
            self._volume = self._element.volume = volume
            self._element.muted = volume == 0

    def route(self, sink: str, *, tapped: bool) -> None:
        due = sink != self._sink or (tapped and self.route_needs_tap)
        if due and hasattr(self._element, "setSinkId"):
            self._sink, self.route_needs_tap = sink, False
            spawn(self._await_route(self._element.setSinkId(sink)))

    def close(self) -> None:
        self._source.disconnect()
        self._silencer.disconnect()
        if self._element:
            self._element.srcObject = jsnull
            self._element.remove()

    async def _await_start(self, starting: Any) -> None:
        self.blocked = False
        try:
            await starting
        except JsException as error:
            self.blocked = getattr(error, "name", "") == "NotAllowedError"

    async def _await_route(self, routing: Any) -> None:
        try:
            await routing
        except JsException as error:
            self.route_needs_tap = getattr(error, "name", "") == "NotAllowedError"


class Speakers:
    def __init__(self) -> None:
        self._audio: Any = None
        self._voices: dict[str, _Voice] = {}
        self._wave = js.Uint8Array.new(_WINDOW)
        self._sink = ""
        self._taps = taps(lambda _event: self.route(self._sink, tapped=True))
        self._probe = js.document.createElement("audio")
        self._probe.volume = _PROBE_VOLUME

    @property
    def has_volume(self) -> bool:
        """An iPhone takes an element's volume, and undoes it a moment later."""
        return bool(self._probe.volume == _PROBE_VOLUME)

    @property
    def blocked(self) -> bool:
        return any(voice.blocked for voice in self._voices.values())

    def follow(self, tracks: Mapping[str, Any], volumes: Mapping[str, float]) -> None:
        """A track with no volume is our own: it is measured, but not played."""
        for member, voice in list(self._voices.items()):
            if voice.track != tracks.get(member):
                self._voices.pop(member).close()
        for member, track in tracks.items():
            if member not in self._voices:
                self._audio = self._audio or js.AudioContext.new()
                self._voices[member] = _Voice(self._audio, track, member, aloud=member in volumes)
            if member in volumes:
                self._voices[member].set_volume(volumes[member])
        self.route(self._sink)

    def route(self, sink: str, *, tapped: bool = False) -> None:
        """Safari changes the speaker only during a tap, so a refusal is tried again at the next one."""
        self._sink = sink
        self._taps.switch(bool(sink))
        for voice in self._voices.values():
            voice.route(sink, tapped=tapped)

    def wake(self, *, tapped: bool) -> None:
        """The system pauses sound for a phone call, and a browser holds it back until the first tap."""
        if self._voices and self._audio.state != "running" and (tapped or not self.blocked):
            spawn(_ignoring_refusal(self._audio.resume()))
        for voice in self._voices.values():
            if tapped or not voice.blocked:
                voice.play()

    def speaking(self) -> frozenset[str]:
        now = time.monotonic()
        for voice in self._voices.values():
            voice.meter.getByteTimeDomainData(self._wave)
            voice.peak = max(0, max(self._wave.to_bytes()[::_EVERY_NTH]) - _SILENCE)
            if voice.peak >= _AUDIBLE:
                voice.heard_at = now
        return frozenset(member for member, voice in self._voices.items() if now - voice.heard_at < _HOLD)

    def level(self, member: str) -> float:
        """From 0 to 1, as of the last look at who is speaking. The root lets a quiet voice show."""
        return math.sqrt(self._voices[member].peak / _SILENCE) if member in self._voices else 0.0

    def close(self) -> None:
        self.follow({}, {})
        self.route("")
        if self._audio:
            self._audio.close()


async def _ignoring_refusal(promise: Any) -> None:
    with suppress(JsException):
        await promise
