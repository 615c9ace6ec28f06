"""Our own corner of localStorage. Other sites share a github.io origin, so every key has a prefix."""

import time
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException

from ui.core.preferences import PREFERENCES

_PREFIX = "igroteka:"

_REFUSALS = JsException, AttributeError  # some web views have no localStorage at all
_written_at: dict[str, float] = {}
_stopped = False


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except _REFUSALS as error:
        raise OSError("storage is blocked or full") from error


@cache
def _method(name: str) -> Any:
    """Looking it up costs more than calling it, and every tap reads and writes."""
    return getattr(js.localStorage, name)


@cache
def _ask_to_keep() -> None:
    """Ask the browser not to evict our storage. Firefox asks the player, so it must be worth it."""
    with suppress(JsException, AttributeError):  # plain HTTP has no `navigator.storage`
        js.navigator.storage.persist().catch(lambda _: None)


def stop_and_take_back(since: float) -> None:
    """This page writes nothing more, and what it has written `since` that time is removed."""
    global _stopped
    _stopped = True
    with suppress(OSError):
        for key in [key for key, at in _written_at.items() if at >= since]:
            del LocalStorage()[key]


class LocalStorage(MutableMapping[str, str]):
    def __getitem__(self, key: str) -> str:
        if (text := self.get(key)) is None:
            raise KeyError(key)
        return str(text)

    def get(self, key: str, default: Any = None) -> Any:
        """Every tap looks at several keys, so this raises nothing for one that is not there."""
        try:
            text = _method("getItem")(_PREFIX + key)
        except _REFUSALS as error:
            raise OSError("storage is blocked") from error
        return text if isinstance(text, str) else default

    def __setitem__(self, key: str, text: str) -> None:
        if _stopped:
            return
        _written_at[key] = time.time()
        with _as_os_error():
            _method("setItem")(_PREFIX + key, text)
        if key != PREFERENCES.key:
            _ask_to_keep()

    def __delitem__(self, key: str) -> None:
        with _as_os_error():
            _method("removeItem")(_PREFIX + key)

    def __iter__(self) -> Iterator[str]:
        with _as_os_error():
            keys = js.Object.keys(js.localStorage).to_py()
        return (key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX))

    def __len__(self) -> int:
        return sum(1 for _ in self)
