"""Stores a text that changes a little at a time as the whole of it once, and then only what changed.

Entry n is at `key+<checksum of the whole>+n`, and starts with the checksum of the one before it. So a change
is one write, which happens or does not, and an entry that a broken-off write left behind amends nothing.

>>> amendment("the quick brown fox jumps over the dog", "the quick brown fox jumps over the cat!")
'0 0 35 4 0 0|cat!'
"""

from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, takewhile
from typing import NamedTuple
from zlib import crc32

_SHORT = 200  # characters, of a text that is always written whole
_TICK = 80  # and of an entry that the next one takes the place of, so that a running clock piles up nothing
_PROBE = 16  # a shorter match would not pay for its numbers


class _State(NamedTuple):
    text: str
    checksum: int


@dataclass(frozen=True)
class _Log:
    whole: str
    stem: str  # of its entries' keys
    entries: tuple[str, ...]
    now: _State
    before: _State  # without the last entry
    is_damaged: bool = False


class Journal(MutableMapping[str, str]):
    """An older release may move a text, knowing nothing of its entries. `home` gives the key that it had."""

    def __init__(self, backend: MutableMapping[str, str], home: Callable[[str], str] = str) -> None:
        self._backend, self._home = backend, home
        self._logs: dict[str, _Log] = {}

    def __getitem__(self, key: str) -> str:
        log, whole = self._logs.pop(key, None), self._backend[key]
        if len(whole) < _SHORT:
            return whole
        if not (log and log.whole == whole and self._is_current(log)):
            log = self._replayed(key, whole)
        self._logs[key] = log
        return log.now.text

    def __setitem__(self, key: str, text: str) -> None:
        if (home := self._home(key)) != key and self._backend.get(home) == text:
            self[home] = self[home]  # or the two would share its entries
        old = self._backend.get(key) or ""
        self._backend[key] = text
        self._drop_entries(key, old, text)

    def __delitem__(self, key: str) -> None:
        old = self._backend.get(key) or ""
        del self._backend[key]
        self._drop_entries(key, old)

    def __iter__(self) -> Iterator[str]:
        return (key for key in self._backend if key.count("+") < 2)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def clear(self) -> None:
        self._backend.clear()

    def amend(self, key: str, text: str) -> None:
        """In place of the text that was just read. Once its entries outweigh it, it is written whole."""
        log = self._logs.get(key)
        if log and not log.is_damaged:
            replaces = bool(log.entries) and len(log.entries[-1]) <= _TICK
            kept, before = (log.entries[:-1], log.before) if replaces else (log.entries, log.now)
            change = amendment(before.text, text)
            entry = f"{before.checksum:x} {change}"
            if change and (len(entry) <= _TICK or sum(map(len, kept)) < 2 * len(text)):
                with suppress(OSError):  # a full storage may still have room for the whole
                    self._backend[f"{log.stem}{len(kept) + 1}"] = entry
                    now = _State(text, _checksum(entry))
                    self._logs[key] = _Log(log.whole, log.stem, (*kept, entry), now, before)
                    return
        self[key] = text

    def _stem(self, key: str, whole: str) -> str:
        return f"{self._home(key)}+{_checksum(whole):x}+"

    def _entries(self, stem: str) -> list[str]:
        return list(takewhile(bool, (self._backend.get(f"{stem}{number}", "") for number in count(1))))

    def _is_current(self, log: _Log) -> bool:
        get, last = self._backend.get, len(log.entries)
        return not get(f"{log.stem}{last + 1}") and (not last or get(f"{log.stem}{last}") == log.entries[-1])

    def _replayed(self, key: str, whole: str) -> _Log:
        stem = self._stem(key, whole)
        entries, taken = self._entries(stem), 0
        now = before = _State(whole, _checksum(whole))
        with suppress(ValueError):
            for entry in entries:
                checksum, change = entry.split(" ", 1)
                if int(checksum, 16) != now.checksum:
                    break
                now, before, taken = _State(amended(now.text, change), _checksum(entry)), now, taken + 1
        return _Log(whole, stem, tuple(entries[:taken]), now, before, taken < len(entries))

    def _drop_entries(self, key: str, *wholes: str) -> None:
        self._logs.pop(key, None)
        for stem in (self._stem(key, whole) for whole in wholes if len(whole) >= _SHORT):
            for number in range(len(self._entries(stem)), 0, -1):
                del self._backend[f"{stem}{number}"]


def amendment(old: str, new: str) -> str | None:
    """None if most of it is new.

    The numbers come in threes: how much to take of what follows the bar, and then from
    where and how much to copy of the old text.
    """
    numbers, added = list[int](), ""
    at = matched = near = 0
    while at < len(new):
        probe, reach = new[at : at + _PROBE], 64 * (at - matched + 4)
        start = old.find(probe, near, near + reach)
        if start < 0:
            start = old.find(probe, max(0, near - reach), near + _PROBE)
        if start >= 0:
            length = _common_length(old, start, new, at)
            numbers += at - matched, start, length
            added += new[matched:at]
            at = matched = at + length
            near = start + length
        elif 2 * (len(added) + at - matched) > len(new):
            return None
        else:
            at += 1 + (at - matched) // 4
    if matched < len(new):
        numbers += len(new) - matched, 0, 0
    return f"{' '.join(map(str, numbers))}|{added}{new[matched:]}"


def amended(old: str, change: str) -> str:
    """Raises ValueError."""
    head, added = change.split("|", 1)
    numbers, parts = map(int, head.split(" ")), list[str]()
    for taken, start, length in zip(numbers, numbers, numbers, strict=True):
        parts += added[:taken], old[start : start + length]
        added = added[taken:]
    return "".join(parts)


def _checksum(text: str) -> int:
    return crc32(text.encode(errors="surrogatepass"))


def _common_length(old: str, start: int, new: str, at: int) -> int:
    """By halving, since Python is slow to walk a text and quick to compare two."""
    length, step, most = 0, 1 << len(new).bit_length(), len(new) - at
    while step := step >> 1:
        if length + step <= most and old.startswith(new[at + length : at + length + step], start + length):
            length += step
    return length
