"""Which words are forms of one, and which share a root. docs/dictionary.md tells how it is made."""

import json
import re
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from base.errors import Malformed
from engine.words.compare import parts, same_word, spells

ENCODING = "cp1251"  # One byte a letter, Russian or English.
_LONGEST_WORD = 60
_LONGEST_PARTICLE = 2
# The first pattern that fits a word gives its plain plural.
_PLURALS = {
    "(?<=[гкхжчшщ])[аь]?$|[ьйя]$": "и",
    "о$": "а",
    "е$": "я",
    "(?<=[бвдзлмнпрстфц])а?$": "ы",
    "(?<=[^aeiou])y$": "ies",
    "(?:(?<=[sxz])|(?<=[cs]h))$": "es",
    "(?<=[a-z])$": "s",
}


class Reading(NamedTuple):
    """What a spelling may be: forms of these `lemmas`, grown from these `roots`."""

    lemmas: frozenset[int]
    roots: frozenset[str]
    is_noun: bool


class Dictionary:
    """`data` is the bytes of `words/<language>/dictionary.bin`; anything else is `Malformed`.

    The file is JSON under zlib. Each lemma has a stem, in sorted order; the number of its paradigm, which
    is its endings, the lemma's own first; and its roots' names. Nouns' paradigms come first.
    """

    def __init__(self, data: bytes) -> None:
        try:
            table = json.loads(zlib.decompress(data).decode(ENCODING))
            self._endings: list[str] = table["endings"]
            self._noun_paradigms: int = table["noun_paradigms"]
            self._stems: list[str] = table["stems"].split(",")
            self._paradigms: list[int] = table["paradigms"]
            self._roots: list[str] = table["roots"].split(",")
        except (zlib.error, ValueError, KeyError, TypeError):
            raise Malformed("not a dictionary") from None
        # Room for a board and for every clue that a bot weighs against it.
        self._read = lru_cache(maxsize=4096)(self._look_up)

    def knows(self, word: str) -> bool:
        return bool(self._read("".join(parts(word))).lemmas)

    def same_form(self, a: str, b: str) -> bool:
        """Whether these are forms of one word, or of one phrase word for word."""
        if same_word(a, b) or spells(a, b):
            return True
        ours, theirs = parts(a), parts(b)
        return self._same_form("".join(ours), "".join(theirs)) or (
            len(ours) == len(theirs) > 1
            and all(x == y or self._same_form(x, y) for x, y in zip(ours, theirs, strict=True))
        )

    def same_root(self, a: str, b: str) -> bool:
        """Whether any word of one is a form of a word of the other, or has a root in common with it."""
        return self.same_form(a, b) or any(
            x == y or self._same_form(x, y) or not self._read(x).roots.isdisjoint(self._read(y).roots)
            for x in self._words(a)
            for y in self._words(b)
        )

    def _same_form(self, a: str, b: str) -> bool:
        ours, theirs = self._read(a).lemmas, self._read(b).lemmas
        return (
            not ours.isdisjoint(theirs)
            or (not ours and plain_plural(a) == b)
            or (not theirs and plain_plural(b) == a)
        )

    def _words(self, entry: str) -> set[str]:
        """The entry joined up, and its parts but for the likes of «на» and "of"."""
        found = parts(entry)
        words = (part for part in found if len(part) > _LONGEST_PARTICLE or self._read(part).is_noun)
        return {"".join(found), *words} - {""}

    def _look_up(self, word: str) -> Reading:
        """A noun's lemma is read as nothing else: «банка» is no form of «банк», nor «пила» of «пить»."""
        found = dict(self._matches(word))
        own = [row for row, is_lemma in found.items() if is_lemma]
        is_noun = any(self._paradigms[row] < self._noun_paradigms for row in own)
        roots = frozenset(root for row in own or found for root in self._roots[row].split())
        return Reading(frozenset(own if is_noun else found), roots, is_noun)

    def _matches(self, word: str) -> Iterator[tuple[int, bool]]:
        """The rows that have this form, and whether it is their lemma."""
        for cut in range(len(word) + 1 if 0 < len(word) <= _LONGEST_WORD else 0):
            stem, ending = word[:cut], f",{word[cut:]},"
            row = bisect_left(self._stems, stem)
            while row < len(self._stems) and self._stems[row] == stem:
                if (place := self._endings[self._paradigms[row]].find(ending)) >= 0:
                    yield row, place == 0
                row += 1


def plain_plural(word: str) -> str | None:
    """All that can be said of a word that the dictionary lacks."""
    for pattern, ending in _PLURALS.items():
        if len(word) > _LONGEST_PARTICLE and (found := re.search(pattern, word)):
            return word[: found.start()] + ending
    return None
