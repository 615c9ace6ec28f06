"""Keeps the display on.

A browser drops the lock whenever the page is hidden, and Safari refuses it except just after a tap. So for as
long as it is wanted and not held, it is asked for again on each return and each tap.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from js import document, navigator
from pyodide.ffi import JsException, create_proxy

from browser.events import listen, taps

_WORKS_WHEN_INSTALLED_FROM = (18, 4)  # WebKit bug 254545


class _WakeLock:
    def __init__(self) -> None:
        self.report_failing: Callable[[bool], None] = lambda _failing: None
        self._wanted = self._asking = self._failing = False
        self._lock: Any = None
        listen(document, "visibilitychange", self._settle)
        self._taps = taps(self._settle)
        self._on_release = create_proxy(self._released)

    def want(self, on: bool) -> None:
        if on != self._wanted:
            self._wanted = on
            self._settle()
            self._fail(not _is_supported())

    def _settle(self, _event: object = None) -> None:
        if not _is_supported():
            return
        held = self._lock is not None and not self._lock.released
        self._taps.switch(self._wanted and not held)
        if held and not self._wanted:
            self._lock.onrelease = None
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
            self._fail(True)
            return
        self._lock.onrelease = self._on_release
        self._fail(False)
        self._settle()

    def _released(self, _event: object) -> None:
        self._taps.switch(self._wanted)
        self._fail(not document.hidden)

    def _fail(self, failing: bool) -> None:
        if self._failing != (failing and self._wanted):
            self._failing = not self._failing
            self.report_failing(self._failing)


@cache
def _is_supported() -> bool:
    ios = re.search(r"(?:OS |Version/)(\d+)[_.](\d+)", navigator.userAgent)
    if (
        ios
        and getattr(navigator, "standalone", False)
        and (int(ios[1]), int(ios[2])) < _WORKS_WHEN_INSTALLED_FROM
    ):
        return False
    return hasattr(navigator, "wakeLock")


_wake_lock = cache(_WakeLock)


def watch(report_failing: Callable[[bool], None]) -> None:
    """It fails while it is wanted and has been refused, taken away, or does not exist."""
    _wake_lock().report_failing = report_failing


def keep_awake(on: bool) -> None:
    _wake_lock().want(on)
