"""A device's saved values. Play goes on whatever the browser's storage does."""

from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager, suppress
from enum import Enum, auto
from itertools import count, takewhile
from typing import Any, TypeVar

from base.errors import Malformed
from base.saves import Format, Newer

T = TypeVar("T")

ASIDE = "aside:"


class Trouble(Enum):
    UNREADABLE = auto()
    NEWER = auto()
    NOT_SAVED = auto()


class Storage:
    """`backend` raises OSError when it is blocked or full; what it refuses is kept in memory."""

    def __init__(self, backend: MutableMapping[str, str]) -> None:
        self._backend = backend
        self._unsaved: dict[str, str | None] = {}
        self._decoded: dict[str, tuple[str, Any]] = {}
        self._stuck: set[str] = set()  # bad saves that there was no room to set aside
        self._troubles: list[Trouble] = []
        self._warned = False
        self._just_read: dict[str, str | None] | None = None

    @contextmanager
    def unshared(self) -> Iterator[None]:
        """For a stretch too short for another tab to write in. Reading is slow, so each key is read once."""
        self._just_read = {}
        try:
            yield
        finally:
            self._just_read = None

    def load(self, saved: Format[T]) -> T | None:
        text = self._read(saved.key)
        if text is None:
            return self._bring_back(saved)
        known = self._decoded.get(saved.key)
        if known is None or known[0] != text:
            try:
                known = self._decoded[saved.key] = text, saved.load(text)
            except Malformed as error:
                self._set_aside(saved.key, text)
                self._troubles.append(Trouble.NEWER if isinstance(error, Newer) else Trouble.UNREADABLE)
                return None
        value: T = known[1]
        return value

    def save(self, saved: Format[T], value: T) -> bool:
        self.load(saved)  # so that an unreadable save is set aside, not written over
        text = saved.dump(value)
        self._decoded[saved.key] = text, value
        return self._write(saved.key, text)

    def erase(self, saved: Format[Any]) -> None:
        self.load(saved)
        self._write(saved.key, None)

    @property
    def is_failing(self) -> bool:
        """Whether something is held only in memory, and will go with the page."""
        return any(text is not None for text in self._unsaved.values())

    def has(self, key: str) -> bool:
        return self._read(key) is not None

    def everything(self) -> dict[str, str]:
        """The stored text under every key, what was set aside included."""
        keys = set(self._unsaved)
        with suppress(OSError):
            keys.update(self._backend)
        return {key: text for key in sorted(keys) if (text := self._read(key)) is not None}

    def replace_everything(self, texts: dict[str, str]) -> bool:
        """All or nothing; False when the backend cannot hold it."""
        before: dict[str, str] = {}
        if self._just_read:
            self._just_read.clear()
        try:
            before.update(self._backend)
            self._become(texts)
        except OSError:
            with suppress(OSError):
                self._become(before)
            if texts:
                return False
        self._unsaved.clear()
        self._stuck.clear()
        return True

    def take_troubles(self) -> list[Trouble]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def _become(self, texts: dict[str, str]) -> None:
        """Key by key, so that another tab never sees a save that is to stay go missing."""
        for key in set(self._backend) - texts.keys():
            del self._backend[key]
        for key, text in sorted(
            texts.items(), key=lambda item: len(item[1]) - len(self._backend.get(item[0], ""))
        ):
            if self._backend.get(key) != text:
                self._backend[key] = text

    def _read(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        texts = {} if self._just_read is None else self._just_read
        if key not in texts:
            try:
                texts[key] = self._backend.get(key)
            except OSError:
                return None
        return texts[key]

    def _write(self, key: str, text: str | None) -> bool:
        self._unsaved[key] = text
        if key not in self._stuck:
            with suppress(OSError):
                if text is None:
                    self._backend.pop(key, None)
                else:
                    self._backend[key] = text
                del self._unsaved[key]
                if self._just_read is not None:
                    self._just_read[key] = text
                return True
        if not self._warned:
            self._warned = True
            self._troubles.append(Trouble.NOT_SAVED)
        return False

    def _set_aside(self, key: str, text: str) -> None:
        free = next(place for place in _places_aside(key) if not self.has(place))
        if not self._write(free, text):
            self._stuck.add(key)
        self._write(key, None)

    def _bring_back(self, saved: Format[T]) -> T | None:
        """An older release, still cached, may have set aside a save that this one reads."""
        places = list(takewhile(self.has, _places_aside(saved.key)))
        text = self._read(places[-1]) if places else None
        if text is None:
            return None
        try:
            value = saved.load(text)
        except Malformed:
            return None
        if self._write(saved.key, text):
            self._write(places[-1], None)
        return value


def _places_aside(key: str) -> Iterator[str]:
    return (f"{ASIDE}{key}:{number}" for number in count(1))
