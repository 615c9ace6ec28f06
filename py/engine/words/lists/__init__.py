"""A player's own word list, read from whatever they paste or choose.

A module a step: bytes → text (`decoding`) → lines (`lines`) → cells (`tables`) → entries (`entries`).
Each step judges by the list as a whole, and notes what it sets aside, so that the player can see its guesses.
"""

import json
import re
from collections.abc import Sequence

from engine.words.compare import fold
from engine.words.lists.arrays import json_strings
from engine.words.lists.decoding import decode
from engine.words.lists.entries import entries, has_letters, is_wordy, most
from engine.words.lists.lines import content_lines, tidy
from engine.words.lists.reading import (
    MAX_BYTES,
    MAX_ENTRIES,
    MAX_LENGTH,
    MIN_WORDS,
    BadList,
    Cell,
    Dropped,
    Fault,
    Reading,
    Why,
)
from engine.words.lists.tables import word_cells

__all__ = [
    "MAX_BYTES",
    "MAX_ENTRIES",
    "MAX_LENGTH",
    "MIN_WORDS",
    "BadList",
    "Dropped",
    "Fault",
    "Reading",
    "Why",
    "decode",
    "parse",
    "read",
    "write",
]

_LINK = re.compile(r"://|^www\.|\w@\w[\w-]*\.\w")
_CODE = re.compile(r"[{}<>=\\^$]|\w\(|\w_\w|\w\.\w\w")


def parse(data: bytes | str) -> Reading:
    """A list that can fill a board by itself. Raises BadList, a Refused."""
    reading = read(data)
    if len(reading.words) < MIN_WORDS:
        raise BadList("too-few", count=len(reading.words))
    return reading


def read(data: bytes | str) -> Reading:
    """A list of any length up to the limit: a short one can still be mixed with packs.

    >>> read("Звери: ёж, кот, «Белый Клык», ЕЖ").words
    ('ёж', 'кот', 'Белый Клык')
    """
    text = tidy(decode(data))
    dropped: list[Dropped] = []
    if (strings := json_strings(text)) is not None:
        found = [Cell(place, " ".join(tidy(string).split())) for place, string in enumerate(strings, 1)]
    else:
        found = entries(word_cells(content_lines(text, dropped), dropped), dropped)
        if most([bool(_CODE.search(entry.text)) and not _flaw(entry.text) for entry in found[:500]], 0.3):
            raise BadList("code")
    found = _legible(found, dropped)
    _check(found)
    words = _without_repeats(found, dropped)
    return Reading(words, tuple(sorted(dropped, key=lambda item: item.line)))


def write(words: Sequence[str]) -> str:
    """Text that reads back as exactly these words: a word a line, or JSON where that would be misread."""
    text = "".join(f"{word}\n" for word in words)
    try:
        if read(text).words == tuple(words):
            return text
    except BadList:
        pass
    return json.dumps(list(words), ensure_ascii=False, indent=0) + "\n"


def _legible(found: Sequence[Cell], dropped: list[Dropped]) -> list[Cell]:
    kept = []
    for entry in found:
        if why := _flaw(entry.text):
            dropped.append(Dropped(entry.line, entry.text, why))
        elif entry.text:
            kept.append(entry)
    return kept


def _flaw(text: str) -> Why | None:
    if "\ufffd" in text:
        return "damaged"
    if text and not has_letters(text):
        return "no-letters"
    return "link" if _LINK.search(text) else None


def _check(found: Sequence[Cell]) -> None:
    if not found:
        raise BadList("empty")
    if len(found) > MAX_ENTRIES:
        raise BadList("too-many")
    texts = [entry.text for entry in found[:500]]
    if most([len(text) > MAX_LENGTH for text in texts], 0.15) and is_wordy(texts):
        raise BadList("prose")
    for entry in found:
        if len(entry.text) > MAX_LENGTH:
            rest = _without_repeats([other for other in found if len(other.text) <= MAX_LENGTH], [])
            raise BadList("too-long", cell=entry, rest=rest)


def _without_repeats(found: Sequence[Cell], dropped: list[Dropped]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    for entry in found:
        key = fold(entry.text)
        if key in words:
            dropped.append(Dropped(entry.line, entry.text, "repeat"))
        else:
            words[key] = entry.text
    return tuple(words.values())
