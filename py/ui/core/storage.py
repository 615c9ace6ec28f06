"""A device's saved values. Play goes on whatever the browser's storage does, and no tab undoes another.

A value that can be neither read nor merged is set aside under a key of its own, and comes back when it can.
"""

from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count
from typing import Any, TypeVar

from base.errors import Malformed
from base.saves import SPARE, Format, Newer
from ui.core.journal import Journal

T = TypeVar("T")

_ASIDE = "aside:"
_SECONDS_TO_RETRY = 10


class Trouble(Enum):
    UNREADABLE = auto()
    NEWER = auto()
    RETURNED = auto()
    OFFERED = auto()  # something is set aside that only the player can choose to restore
    NOT_SAVED = auto()


def aside_of(place: str) -> str | None:
    """The key whose value was set aside at `place`, if it is such a place."""
    return place.removeprefix(_ASIDE).rpartition(":")[0] if place.startswith(_ASIDE) else None


def set_aside(texts: MutableMapping[str, str], key: str, text: str) -> None:
    places = (f"{_ASIDE}{key}:{number}" for number in count(1))
    texts[next(place for place in places if texts.get(place, text) == text)] = text


@dataclass(frozen=True)
class _Copy:
    text: str | None = None
    value: Any = None


@dataclass
class _Slot:
    """One key: what the backend held when last read, and what it should hold."""

    saved: Format[Any]
    stored: _Copy
    wanted: _Copy
    leaving: list[str] = field(default_factory=list)  # texts to set aside before `wanted` is written
    returned: dict[str, str] = field(default_factory=dict)  # places aside to empty after that

    @property
    def is_behind(self) -> bool:
        return bool(self.wanted.text != self.stored.text or self.leaving or self.returned)

    def want(self, value: object) -> None:
        self.wanted = _Copy(None if value is None else self.saved.dump(value), value)

    def write(self, texts: MutableMapping[str, str]) -> None:
        """In an order that loses nothing, wherever it stops."""
        for text in self.leaving:
            set_aside(texts, self.saved.key, text)
        if self.wanted.text is None:
            texts.pop(self.saved.key, None)
        elif self.saved.journaled and isinstance(texts, Journal):
            texts.amend(self.saved.key, self.wanted.text)
        else:
            texts[self.saved.key] = self.wanted.text
        for place, text in self.returned.items():
            if texts.get(place) == text:
                del texts[place]


class Storage:
    """`backend` raises OSError when it is blocked or full. What it refuses is kept in memory, and tried again
    by the timer that the owner sets as `later`.
    """

    def __init__(self, backend: MutableMapping[str, str]) -> None:
        self.later: Callable[[float, Callable[[], None]], object] = lambda _seconds, _job: None
        self._backend = Journal(backend, home=lambda place: aside_of(place) or place)
        self._slots: dict[str, _Slot] = {}
        self._seen: dict[str, Any] = {}  # the values that this tab last loaded or saved
        self._troubles: list[Trouble] = []
        self._offered: set[str] = set()
        self._warned = self._will_retry = False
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
        value: T | None = self._slot(saved).wanted.value
        self._seen[saved.key] = value
        return value

    def save(self, saved: Format[T], value: T | None) -> bool:
        """Whatever another tab has changed since this one last looked is kept too."""
        slot, seen = self._slot(saved), self._seen.get(saved.key)
        if slot.wanted.value is seen:
            slot.want(value)
        else:
            self._reconcile(slot, seen, _Copy(None if value is None else saved.dump(value), value))
        self._seen[saved.key] = value
        was_stored, written = slot.stored.text is not None, self._flush(slot)
        if was_stored and written and slot.stored.text is None:
            del self._slots[saved.key], self._seen[saved.key]  # most keys of drawings are used only once
        return written

    def erase(self, saved: Format[Any]) -> None:
        self.save(saved, None)

    def retry(self) -> None:
        written = [self._flush(slot) for slot in self._behind()]
        if written and all(written):
            self._warned = False

    @property
    def is_failing(self) -> bool:
        """Whether something is held only in memory, and will go with the page."""
        return any(slot.wanted.text not in (None, slot.stored.text) for slot in self._slots.values())

    def has(self, key: str) -> bool:
        slot = self._slots.get(key)
        return (slot.wanted.text if slot and slot.is_behind else self._read(key)) is not None

    def aside(self, key: str | None = None) -> dict[str, str]:
        """What was set aside from one key, or from any, by its place."""
        with suppress(OSError, KeyError):
            places = [place for place in self._backend if (of := aside_of(place)) and key in (None, of)]
            return {place: self._backend[place] for place in sorted(places)}
        return {}

    def everything(self) -> dict[str, str]:
        """The text under every key, with what was set aside and what is yet to be written."""
        behind, texts = self._behind(), dict[str, str]()
        with suppress(OSError):
            texts.update(self._backend)
        for slot in behind:
            slot.write(texts)
        return dict(sorted(texts.items()))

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
        self._slots.clear()
        return True

    def take_troubles(self) -> list[Trouble]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def _become(self, texts: dict[str, str]) -> None:
        """Key by key, so that another tab never sees a save that is to stay go missing. What grows goes
        first, so that a refusal comes while nothing has yet been given up.
        """
        for key in sorted(texts, key=lambda key: len(self._backend.get(key, "")) - len(texts[key])):
            if self._backend.get(key) != texts[key]:
                self._backend[key] = texts[key]
        for key in set(self._backend) - texts.keys():
            del self._backend[key]
        if not texts:
            self._backend.clear()  # of entries whose text has gone without them

    def _read(self, key: str) -> str | None:
        texts = {} if self._just_read is None else self._just_read
        if key not in texts:
            try:
                texts[key] = self._backend.get(key)
            except OSError:
                return None
        return texts[key]

    def _behind(self) -> list[_Slot]:
        return [self._slot(slot.saved) for slot in list(self._slots.values()) if slot.is_behind]

    def _slot(self, saved: Format[Any]) -> _Slot:
        """Brought up to date with the backend."""
        text, old = self._read(saved.key), self._slots.get(saved.key)
        if old and old.stored.text == text:
            return old
        slot = self._slots[saved.key] = self._open(saved, text)
        if old and old.is_behind:
            stored, slot.wanted = slot.wanted, old.wanted
            if not slot.leaving:
                # Of two changes that cannot be joined, the one that was called saved stands.
                self._reconcile(slot, old.stored.value, stored)
            slot.leaving += [each for each in old.leaving if each != old.stored.text]
            slot.returned = old.returned
        self._bring_back(slot)
        self._flush(slot)
        return slot

    def _open(self, saved: Format[Any], text: str | None) -> _Slot:
        try:
            stored = _Copy(text, None if text is None else saved.load(text))
        except Malformed as error:
            self._troubles.append(Trouble.NEWER if isinstance(error, Newer) else Trouble.UNREADABLE)
            return _Slot(saved, _Copy(text), _Copy(), leaving=[text or ""])
        return _Slot(saved, stored, stored)

    def _reconcile(self, slot: _Slot, base: object, change: _Copy) -> None:
        try:
            slot.want(slot.saved.reconcile(base, change.value, slot.wanted.value))
        except ValueError:
            slot.leaving.append(slot.wanted.text or "")
            slot.wanted = change
            self._offer(slot.saved.key)

    def _bring_back(self, slot: _Slot) -> None:
        """An older release, still cached, may have set aside a save that this one reads."""
        saved = slot.saved
        for place, text in reversed(self.aside(saved.key).items()):
            if slot.returned.get(place) == text:
                continue
            try:
                value = saved.load(text)
                slot.want(_rejoined(saved, value, slot.wanted.value))
            except Malformed:
                continue
            except ValueError:
                self._offer(saved.key)
            else:
                slot.returned[place] = text
                self._troubles.append(Trouble.RETURNED)

    def _offer(self, key: str) -> None:
        if key not in self._offered:
            self._offered.add(key)
            self._troubles.append(Trouble.OFFERED)

    def _flush(self, slot: _Slot) -> bool:
        if not slot.is_behind:
            return True
        try:
            slot.write(self._backend)
        except OSError:
            if not self._squeeze_in(slot):
                self._refused()
                return False
        slot.stored, slot.leaving, slot.returned = slot.wanted, [], {}
        if self._just_read is not None:
            self._just_read[slot.saved.key] = slot.stored.text
        return True

    def _squeeze_in(self, slot: _Slot) -> bool:
        """In place of spare copies, other tables' first. If giving them all up is no help, they stay."""
        key, given_up = slot.saved.key, dict[str, str]()
        table = key.split(":")[1:2]
        with suppress(OSError, KeyError):
            spare = sorted(each for each in self._backend if each.startswith(f"{SPARE}:"))
            own = [each for each in spare if each.split(":")[1:2] == table]
            for each in [each for each in spare if each not in own] + ([] if key.startswith(SPARE) else own):
                given_up[each] = self._backend.pop(each)
                with suppress(OSError):
                    slot.write(self._backend)
                    return True
            self._backend.update(given_up)
        return False

    def _refused(self) -> None:
        def retry() -> None:
            self._will_retry = False
            self.retry()

        if not self._warned:
            self._warned = True
            self._troubles.append(Trouble.NOT_SAVED)
        if not self._will_retry:
            self._will_retry = True
            self.later(_SECONDS_TO_RETRY, retry)


def _rejoined(saved: Format[T], aside: T, present: T | None) -> T | None:
    """Raises ValueError where the player must choose."""
    if present in (None, aside):
        return aside
    if not (saved.merge or saved.game_in(aside) or saved.game_in(present)):
        raise ValueError("two values in one place")
    return saved.reconcile(None, aside, present)
