"""From entries to words: drops what is certainly no card, and marks what may not be one."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice

from engine.words.compare import fold
from engine.words.lists.entries import Entry, has_letters, is_wordy
from engine.words.lists.reading import MAX_CELLS, MAX_ENTRIES, MAX_LENGTH, BadList, Reading, Report, Why, most

_CODE = re.compile(r"[{}<>=\\^$]|\w\(|\w_\w|\w\.[^\W\d]\w")
_LINK = re.compile(r"://|^www\.|\w@\w[\w-]*\.\w")
# A word in two alphabets, or UTF-8 taken for another encoding: «cafй», «РґР°С‡Р°».
_GARBLED = re.compile(r"[а-яё][a-z]|[a-z][а-яё]|[РСÐÑ][^ -~А-я].{0,2}[РСÐÑ]")


def plausible(entries: Iterator[Entry]) -> Iterator[Entry]:
    """The same entries, unless the first of them are a program or running text."""
    sample = list(islice(entries, 500))
    words = [word for _, _, word in sample if judge(word)[1] in (None, "too-long")]
    if most([_CODE.search(word) for word in words], 0.3):
        raise BadList("code")
    if most([len(word) > MAX_LENGTH for word in words], 0.15) and is_wordy(words):
        raise BadList("prose")
    return chain(sample, entries)


def collect(entries: Iterable[Entry], report: Report, verbatim: Container[str]) -> Reading:
    """The `verbatim` words are known to be cards, even one like «1984»."""
    words: dict[str, str] = {}
    doubtful, changed, doubts, room = {}, {}, report.doubts, MAX_ENTRIES
    for line, text, word in islice(entries, MAX_CELLS + 1):
        folded, flaw, garbled = judge(word)
        if flaw and not (word in verbatim and folded and flaw != "damaged"):
            report.drop(line, flaw, word)
        elif (room := room - 1) < 0:
            break
        elif folded in words:
            report.drop(line, "repeat", word)
        else:
            words[folded] = word
            if garbled or line in doubts:
                doubtful[word] = "garbled" if garbled else doubts[line]
            if word != text:
                changed[word] = text
    if room < 0 or len(words) + len(report.dropped) > MAX_CELLS:
        raise BadList("too-many")
    dropped = tuple(sorted(report.dropped, key=lambda item: item.line))
    return Reading(tuple(words.values()), dropped, doubtful, changed, tuple(report.columns), report.sheets)


@lru_cache(maxsize=2 * MAX_ENTRIES)
def judge(word: str) -> tuple[str, Why | None, bool]:
    """The word folded, why it is no card, and whether it looks garbled."""
    flaw: Why | None = "damaged" if "\ufffd" in word else None if has_letters(word) else "no-letters"
    flaw = "link" if not word.isalpha() and _LINK.search(word) else flaw
    if len(word) > MAX_LENGTH:
        return "", flaw or "too-long", False
    return fold(word), flaw, bool(_GARBLED.search(word))
