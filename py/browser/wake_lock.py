"""Keeps the display on.

A browser drops the lock whenever the page is hidden, and Safari refuses it except just after a tap. So for as
long as it is wanted and not held, it is asked for again on each return and each tap.
"""

from functools import cache
from typing import Any

from js import document, navigator
from pyodide.ffi import JsException, create_proxy

from browser.events import listen, taps


class _WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._asking = False
        self._lock: Any = None
        listen(document, "visibilitychange", self._settle)
        self._taps = taps(self._settle)
        self._on_release = create_proxy(lambda _: self._taps.switch(self._wanted))

    def want(self, on: bool) -> None:
        if on != self._wanted:
            self._wanted = on
            self._settle()

    def _settle(self, _event: object = None) -> None:
        held = self._lock is not None and not self._lock.released
        self._taps.switch(self._wanted and not held)
        if held and not self._wanted:
            self._lock.release()
            self._lock = None
        elif self._wanted and not (held or self._asking or document.hidden):
            self._asking = True
            navigator.wakeLock.request("screen").add_done_callback(self._answered)

    def _answered(self, answer: Any) -> None:
        self._asking = False
        try:
            self._lock = answer.result()
        except JsException:  # no tap yet, or a low battery
            return
        self._lock.onrelease = self._on_release
        self._settle()


@cache
def _wake_lock() -> _WakeLock | None:
    return _WakeLock() if hasattr(navigator, "wakeLock") else None


def keep_awake(on: bool) -> None:
    if lock := _wake_lock():
        lock.want(on)
