"""Turns the page's events into messages, with one listener for each kind of event."""

from collections.abc import Callable, Sequence
from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

from browser.dom import Listener, Patcher

_DOUBLE_TAP_MS = 300
_DOUBLE_TAP_PIXELS = 24
_SWIPE_PIXELS = 48
_PRESS_KEYS = (" ", "Enter")


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    """For the life of the page. It captures, because some events do not bubble."""
    target.addEventListener(event, create_proxy(handler), True)


class Subscription:
    """Listeners that are there only while they are needed: each call into Python slows every tap."""

    def __init__(self, target: Any, events: Sequence[str], handler: Callable[[Any], object]) -> None:
        self._target, self._events, self._handler = target, events, create_proxy(handler)
        self._on = False

    def switch(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            change = self._target.addEventListener if on else self._target.removeEventListener
            for event in self._events:
                change(event, self._handler, True)


def taps(handler: Callable[[Any], object]) -> Subscription:
    """The moments at which a browser allows what needs a tap. An iPhone sends no click from bare cloth."""
    return Subscription(document, ("pointerup", "keydown"), handler)


class Events:
    def __init__(self, root: Any, patcher: Patcher, send: Callable[[str, object], None]) -> None:
        self._patcher, self._send = patcher, send
        self.by_keyboard = True  # until something is pressed; a field has a visible focus for a finger too
        self._last_touch = (-float("inf"), 0.0, 0.0)
        self._touching = False
        self._pressed_backdrop = False
        self._swipe: tuple[Listener, Any] | None = None  # with the event that began it
        listen(root, "click", self._click)
        listen(root, "input", self._input)
        listen(root, "submit", self._submit)
        listen(root, "cancel", self._cancel)
        listen(document, "keydown", self._key_down)  # the focus may be nowhere
        listen(root, "pointerdown", self._pointer_down)
        self._swipe_ends = Subscription(window, ("pointerup", "pointercancel"), self._end_swipe)

    def close_dialog(self) -> bool:
        """Ask the topmost dialog to close; False if there is none."""
        if dialogs := self._patcher.open_dialogs():
            self._fire(self._patcher.find(dialogs[-1], "cancel"))
        return bool(dialogs)

    def _fire(self, listener: Listener | None, *arguments: object) -> None:
        if listener:
            self._send(listener.scope, listener.handler(*arguments) if arguments else listener.handler)

    def _click(self, event: Any) -> None:
        target = event.target
        if self._is_second_tap(event) and not target.closest("[data-repeat], input, textarea"):
            # The first tap has redrawn the page: whatever is under the finger now was not aimed at.
            event.preventDefault()
        elif target.tagName != "DIALOG":
            self._fire(self._patcher.find(target, "click"))
        elif self._pressed_backdrop:
            self.close_dialog()

    def _is_second_tap(self, event: Any) -> bool:
        if not self._touching or not event.detail:
            return bool(event.detail > 1)
        # Safari does not count taps, so we do.
        then, x, y = self._last_touch
        now, new_x, new_y = self._last_touch = event.timeStamp, event.clientX, event.clientY
        return bool(now - then < _DOUBLE_TAP_MS and abs(new_x - x) + abs(new_y - y) < _DOUBLE_TAP_PIXELS)

    def _input(self, event: Any) -> None:
        if listener := self._patcher.find(event.target, "edit"):
            self._fire(listener, event.target.value)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        self._fire(self._patcher.find(event.target, "submit"))

    def _cancel(self, event: Any) -> None:
        if event.target.tagName == "DIALOG":
            event.preventDefault()
            self.close_dialog()

    def _pointer_down(self, event: Any) -> None:
        self._touching, self.by_keyboard = event.pointerType == "touch", False
        target = event.target
        self._pressed_backdrop = target.tagName == "DIALOG"
        if target.closest("[data-swipe]") and (listener := self._patcher.find(target, "swipe")):
            self._swipe = listener, event
            self._swipe_ends.switch(True)

    def _end_swipe(self, event: Any) -> None:
        """Only its two ends reach Python."""
        if self._swipe and event.pointerId == self._swipe[1].pointerId:
            (listener, start), self._swipe = self._swipe, None
            self._swipe_ends.switch(False)
            across, down = event.clientX - start.clientX, event.clientY - start.clientY
            if event.type == "pointerup" and abs(across) > max(_SWIPE_PIXELS, abs(down)):
                self._fire(listener, across > 0)

    def _key_down(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends key events with no key
        self.by_keyboard = True
        if key in _PRESS_KEYS:
            if event.repeat and event.target.tagName == "BUTTON":
                event.preventDefault()
        elif key.startswith("Arrow") and (grid := event.target.closest("[data-grid]")):
            event.preventDefault()
            _move_in_grid(grid, key)
        elif key in ("ArrowLeft", "ArrowRight") and not (event.repeat or event.altKey or event.metaKey):
            surface = document.querySelector("[data-swipe]")
            if surface and not (self._patcher.open_dialogs() or event.target.closest("input, textarea")):
                self._fire(self._patcher.find(surface, "swipe"), key == "ArrowRight")
        elif key == "Tab" and (grid := event.target.closest("[data-grid]")):
            # Tab leaves the grid in one step, from whichever end faces that way.
            (grid.firstElementChild if event.shiftKey else grid.lastElementChild).focus()


def _move_in_grid(grid: Any, key: str) -> None:
    columns = int(grid.dataset.grid)
    cells = list(grid.querySelectorAll("button"))
    if document.activeElement in cells:
        step = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -columns, "ArrowDown": columns}[key]
        cells[(cells.index(document.activeElement) + step) % len(cells)].focus()
