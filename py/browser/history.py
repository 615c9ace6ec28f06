"""The route lives in the URL's fragment. Each history entry remembers the route it was reached from."""

from collections.abc import Callable
from typing import Any

from js import history, location, window

from browser.events import listen

_FIRST = ""


def current_route() -> str:
    return "/" + str(location.hash).removeprefix("#").removeprefix("/")


class History:
    def __init__(self, navigate: Callable[[str], None], close_dialog: Callable[[], bool]) -> None:
        self._navigate, self._close_dialog = navigate, close_dialog
        self._route = current_route()
        self._returning = False
        if self._came_from() is None:
            history.replaceState(_FIRST, "")
        listen(window, "hashchange", self._changed)

    def go(self, route: str, replace: bool) -> None:
        if replace or route == self._route:
            self.show(route)
        else:
            history.pushState(self._route, "", f"#{route}")
        self._arrive(route)

    def show(self, route: str) -> None:
        history.replaceState(self._came_from() or _FIRST, "", f"#{route}")
        self._route = route

    def return_to(self, route: str, anywhere: bool) -> None:
        came_from = self._came_from()
        if came_from == route or (anywhere and came_from):
            self._returning = True
            history.back()
        else:
            self.go(route, replace=True)

    def _came_from(self) -> str | None:
        state = history.state
        return state if isinstance(state, str) else None

    def _changed(self, _event: Any) -> None:
        route, returning, self._returning = current_route(), self._returning, False
        if route == self._route:
            return
        if self._came_from() is None:  # a link, not Back or Forward
            history.replaceState(self._route, "")
        elif not returning and self._close_dialog():
            history.pushState(route, "", f"#{self._route}")
            return
        self._arrive(route)

    def _arrive(self, route: str) -> None:
        self._route = route
        self._navigate(route)
        window.scrollTo(0, 0)
