"""The browser as the app's world: it wires the loop to the DOM, history, storage and effects."""

import asyncio
import gc
import time
import traceback
from collections.abc import Callable, Coroutine
from functools import cache
from importlib import import_module
from random import Random, SystemRandom
from typing import Any

from js import console, document, location

from browser import site, sound
from browser.dom import Patcher
from browser.erasure import Erasure
from browser.events import Events
from browser.history import History, current_route
from browser.storage import LocalStorage
from ui.app import App, Reply
from ui.core.effects import Effect, Go, RestartOtherTabs, Return, ShowRoute
from ui.core.node import Node
from ui.core.storage import Storage

# From the module that defines an effect to the one whose `perform(effect, reply)` carries it out.
# That may return a coroutine, which is then run. Each is imported when first needed.
PERFORMERS = {
    "ui.core.effects": "browser.device",
    "ui.friends.effects": "browser.friends",
    "ui.games.telephone.effects": "browser.telephone",
    "ui.table.voice.effects": "browser.media.call",
    "ui.table.shared.effects": "browser.table.perform",
    "ui.table.screens.probes": "browser.table.probes",
}

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class Page:
    def __init__(self) -> None:
        self.address = str(location.href).partition("#")[0]
        self.rng: Random = SystemRandom()
        root = document.getElementById("app")
        self._app = App(self, Storage(LocalStorage()))
        self._patcher = Patcher(root)
        self._events = Events(root, self._patcher, self._app.send)
        self._history = History(self._app.navigate, self._events.close_dialog)
        self._erasure = Erasure()
        self._heading = ("", "")
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        # What start-up made stays for good, and taps make next to no cycles, so the collector can rest.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        sound.wake_on_taps(lambda: self._app.preferences().sound)
        site.watch(self._app.set_site)
        self._app.start(current_route())
        site.mark_ready()

    def now(self) -> float:
        return time.monotonic()

    def unix_time(self) -> float:
        return time.time()

    def perform(self, effect: Effect, reply: Reply) -> None:
        match effect:
            case Go(route, replace):
                self._history.go(route, replace)
            case ShowRoute(route):
                self._history.show(route)
            case RestartOtherTabs():
                self._erasure.announce()
            case Return(route, anywhere):
                self._history.return_to(route, anywhere)
            case _:
                work = _performer(type(effect).__module__)(effect, reply)
                if isinstance(work, Coroutine):
                    task = asyncio.ensure_future(work)
                    self._tasks.add(task)
                    task.add_done_callback(self._finished)

    def draw(self, page: Node, title: str, language: str) -> None:
        if self._heading != (title, language):
            self._heading = title, language
            document.title, document.documentElement.lang = title, language
        focused = self._events.by_keyboard and document.querySelector(":focus-visible")
        self._patcher.draw(page)
        if focused:
            _keep_focus(focused)

    def report(self, bug: BaseException) -> None:
        console.error("".join(traceback.format_exception(bug)))

    def _finished(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (bug := task.exception()):
            self.report(bug)


@cache
def _performer(effects: str) -> Callable[[Effect, Reply], object]:
    perform: Callable[[Effect, Reply], object] = import_module(PERFORMERS[effects]).perform
    return perform


def _keep_focus(was: Any) -> None:
    """When a redraw takes away the keyboard's control, give it the next thing to do."""
    active = document.activeElement
    lost = active == document.body or (active == was and was.matches(":disabled, main"))
    if lost:
        heir = document.querySelector("[data-next]:not(:disabled)") or document.querySelector("main")
        if heir and heir != active:
            heir.focus(preventScroll=heir.matches("main"))  # or its top slides under a sticky header
