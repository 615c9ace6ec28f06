"""This device's microphone and camera."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from browser import silent_switch
from browser.table.interop import plain, spawn
from ui.table.voice.effects import Device, Failed, Failure, Gear, Source

_CONSTRAINTS: dict[Source, tuple[str, dict[str, object]]] = {
    "microphone": ("audio", {"echoCancellation": True, "noiseSuppression": True, "autoGainControl": True}),
    "camera": ("video", {"width": 480, "height": 360, "frameRate": 24}),
}
_FAILURES: dict[str, Failure] = {
    "NotAllowedError": "denied",
    "SecurityError": "denied",
    "NotReadableError": "busy",
    "AbortError": "busy",
}
_GEAR: dict[str, Gear] = {"audioinput": "microphone", "videoinput": "camera", "audiooutput": "speaker"}


async def list_devices() -> tuple[Device, ...]:
    with suppress(JsException, AttributeError):
        found = await js.navigator.mediaDevices.enumerateDevices()
        can_route = hasattr(js.HTMLMediaElement.prototype, "setSinkId")
        return tuple(
            Device(_GEAR[each.kind], each.deviceId, each.label)
            for each in found
            if each.label
            and each.deviceId not in ("", "default")
            and (can_route or each.kind != "audiooutput")
        )
    return ()


class Capture:
    """A muted microphone stays open, but disabled: reopening it would cut off the first words, and some
    browsers would ask for permission again. A camera is let go, so that its light goes out.
    """

    def __init__(self, source: Source, fail: Callable[[Failed], None], changed: Callable[[], object]) -> None:
        self._source, self._fail, self._changed = source, fail, changed
        self._track: Any = None
        self._wanted = self._opening = False
        self._device = ""

    @property
    def track(self) -> Any:
        return self._track if self._wanted else None

    def want(self, on: bool, device: str) -> None:
        if device != self._device or (not on and self._source == "camera"):
            self.release()
        self._wanted, self._device = on, device
        if self._track and self._track.readyState == "ended":
            self._track = None
        if self._track:
            self._track.enabled = on
        elif on and not self._opening:
            self._opening = True
            self._note_use()
            spawn(self._open(device))

    def check(self) -> None:
        """A track ends when its device is unplugged or its permission is taken back."""
        if self.track and self._track.readyState == "ended":
            self.release()
            self._fail(Failed(self._source, "lost"))

    def release(self) -> None:
        if self._track:
            self._track.stop()
        self._track, self._wanted = None, False
        self._note_use()

    def _note_use(self) -> None:
        if self._source == "microphone":
            silent_switch.note_microphone(self, in_use=self._opening or self._track is not None)

    async def _open(self, device: str) -> None:
        try:
            track = await self._ask(device)
        except (JsException, AttributeError) as error:  # a messenger's browser may have no `mediaDevices`
            self._opening = False
            self._note_use()
            if self._wanted:
                self._wanted = False
                self._fail(Failed(self._source, _FAILURES.get(getattr(error, "name", ""), "missing")))
            return
        self._opening = False
        if self._wanted and device == self._device:
            self._track = track
        else:  # the player changed their mind while the browser was asking
            track.stop()
            self.want(self._wanted, self._device)
        self._note_use()
        self._changed()

    async def _ask(self, device: str) -> Any:
        kind, constraints = _CONSTRAINTS[self._source]
        which = (
            {"deviceId": {"exact": device}} if device else {"facingMode": "user"} if kind == "video" else {}
        )
        try:
            stream = await js.navigator.mediaDevices.getUserMedia(plain({kind: constraints | which}))
        except JsException as error:
            if device and getattr(error, "name", "") in ("OverconstrainedError", "NotFoundError"):
                return await self._ask("")  # the chosen device is not plugged in today
            raise
        return stream.getTracks()[0]
