"""«Стереть всё» reaches this browser's other tabs, which would otherwise write back what they hold."""

import time
from typing import Any

import js
from pyodide.ffi import create_proxy

from browser import storage


class Erasure:
    def __init__(self) -> None:
        self._channel = js.BroadcastChannel.new("igroteka:erased")
        self._channel.onmessage = create_proxy(_start_afresh)

    def announce(self) -> None:
        self._channel.postMessage(time.time())


def _start_afresh(event: Any) -> None:
    storage.stop_and_take_back(since=event.data)
    js.history.replaceState(None, "", "#/")
    js.location.reload()
