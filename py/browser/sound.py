"""Short sounds, synthesised so that there is nothing to download, and their vibrations."""

import time
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import js
from pyodide.ffi import to_js

from browser import silent_switch
from browser.events import listen, taps
from ui.core.effects import Cue, Sound

# A cue that finds the speakers asleep is still played if they wake this soon.
_SECONDS_TO_WAKE = 0.3
_SECONDS_LOUD = 1.0


class _Note(NamedTuple):
    start: float
    hertz: float
    seconds: float
    wave: str = "triangle"
    volume: float = 0.16


def _tune(gap: float, seconds: float, *hertz: float) -> list[_Note]:
    return [_Note(gap * index, pitch, seconds) for index, pitch in enumerate(hertz)]


def _knocks(*knocks: tuple[float, float]) -> list[_Note]:
    return [_Note(start, hertz, 0.03, "square", 0.05) for start, hertz in knocks]


_CUES: dict[Cue, tuple[list[_Note], list[int]]] = {
    Cue.TAP: (_tune(0, 0.05, 420), []),
    Cue.ROLL: (
        _knocks((0, 310), (0.05, 520), (0.12, 380), (0.2, 610), (0.3, 440), (0.42, 350)),
        [15, 40, 15, 60, 15],
    ),
    Cue.LIFT: (_tune(0.04, 0.07, 220, 330), []),
    Cue.TURN: (_tune(0.11, 0.22, 659, 880), [60]),
    Cue.BELL: (_tune(0.22, 0.45, 784, 622), [60, 120, 60]),
    Cue.TICK: (_knocks((0, 1100)), [12]),
    Cue.GOOD: (_tune(0.08, 0.18, 523, 784), [20]),
    Cue.BAD: (_tune(0.12, 0.22, 294, 220), [90]),
    Cue.WIN: (_tune(0.12, 0.4, 523, 659, 784, 1047, 784, 1047), [60, 60, 60, 60, 160]),
    Cue.LOSE: (_tune(0.2, 0.4, 392, 330, 262), [180]),
    Cue.DOOM: ([_Note(0, hertz, 1.3, "sawtooth", 0.08) for hertz in (73, 104, 147)], [350]),
    # Each note dies away quickly, so a blast is many of them, at the pitch where small speakers are loudest.
    Cue.HORN: (
        [_Note(n * 0.07, (1175, 880)[n // 4 % 2], 0.3, "square", 0.6) for n in range(16)],
        [400, 100, 400],
    ),
}


class _Speakers:
    """A sound is played at once or not at all: a stopped context would play its backlog on waking."""

    def __init__(self) -> None:
        self._context = js.AudioContext.new()
        self._output: Any = None
        self._waiting: tuple[float, list[_Note], float] | None = None
        self.report_asleep: Callable[[bool], None] = lambda _asleep: None
        listen(self._context, "statechange", self._changed)

    def wake(self) -> None:
        asleep = self._context.state != "running"
        self.report_asleep(asleep)
        if asleep:
            self._context.resume().catch(lambda _: None)  # refused during a phone call

    def play(self, notes: list[_Note], delay: float) -> None:
        if self._context.state != "running":
            self._waiting = time.monotonic(), notes, delay
            self.wake()
            return
        if self._output is None:
            self._output = self._context.createGain()
            self._output.connect(self._context.destination)
        for note in notes:
            self._strike(note, self._context.currentTime + delay + note.start)

    def _changed(self, _event: object) -> None:
        waiting, self._waiting = self._waiting, None
        if self._context.state != "running":
            self.report_asleep(True)
            if self._output is not None:
                self._output.disconnect()  # with the notes that were still to come
                self._output = None
        elif waiting and time.monotonic() - waiting[0] < _SECONDS_TO_WAKE:
            self.play(*waiting[1:])

    def _strike(self, note: _Note, at: float) -> None:
        tone, loudness = self._context.createOscillator(), self._context.createGain()
        tone.type = note.wave
        tone.frequency.value = note.hertz
        loudness.gain.setValueAtTime(note.volume, at)
        loudness.gain.exponentialRampToValueAtTime(0.001, at + note.seconds)
        tone.connect(loudness).connect(self._output)
        tone.start(at)
        tone.stop(at + note.seconds)


@cache
def _speakers() -> _Speakers | None:
    return _Speakers() if hasattr(js, "AudioContext") else None


def wake_on_taps(wanted: Callable[[], bool]) -> None:
    """Safari starts sound only during a tap, and «Ваш ход» comes with none."""

    def tapped(_event: object) -> None:
        if wanted() and (speakers := _speakers()):
            speakers.report_asleep = listening.switch
            speakers.wake()

    listening = taps(tapped)
    listening.switch(True)


def is_allowed() -> bool:
    """Before the first tap a browser refuses both sound and vibration."""
    activation = getattr(js.navigator, "userActivation", None)
    return not activation or bool(activation.hasBeenActive)


def play(sound: Sound) -> None:
    if not is_allowed():
        return
    delay, (notes, vibration) = sound.delay, _CUES[sound.cue]
    if sound.loud:
        silent_switch.override(delay + _SECONDS_LOUD)
    if vibration and hasattr(js.navigator, "vibrate"):
        js.navigator.vibrate(to_js([0, round(delay * 1000), *vibration]))
    if not sound.felt_only and (speakers := _speakers()):
        speakers.play(notes, delay)
