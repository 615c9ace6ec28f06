"""Gives each written word a row, and puts the rows in the order that the lexicon needs."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import cached_property

import pymorphy3

from bots.words import Lexicon
from engine.words.compare import fold
from lexicon.common import PROPER, plain
from lexicon.lists import ADULT, Line


class Rows(ABC):
    """The captain's words come first, then the other cards and written words, then the rest of the base.

    Within each group the base's order holds: cards, then other words from common to rare.
    """

    def __init__(
        self, base: Lexicon, packs: dict[str, list[str]], lines: Sequence[Line], barred: Iterable[str]
    ) -> None:
        self._base = base
        self.base_rows = {key: row for row, key in enumerate(base.clues)}
        # A noun that has a line of its own is a card here, though no pack holds it.
        nouns = [line.head for line in lines if not line.from_clue]
        self._cards = cards = {plain(word): word for words in (nouns, *packs.values()) for word in words}
        uses = Counter(word for line in lines for word in (line.head, *line.words))
        headwords = {word: word if plain(word) in cards else self._headword(word, uses) for word in uses}
        self._key_of = {word: plain(headword) for word, headword in headwords.items()}

        spellings = dict(cards)
        for word in sorted(uses, key=lambda word: (uses[word], word)):  # The commonest spelling wins.
            spellings[self._key_of[word]] = headwords[word]
        family = {plain(word) for name, words in packs.items() if name != ADULT for word in words}
        family |= {
            self._key_of[word] for line in lines if not line.adult for word in (line.head, *line.words)
        }
        unsaid = {*map(plain, barred), *map(plain, packs.get(ADULT, ()))}
        # A word that one line alone knows of is understood, but is too obscure to say.
        attested = (
            self.base_rows.keys() | cards.keys() | {self._key_of[word] for word in uses if uses[word] > 1}
        )
        sayable = {key for key in (family & attested) - unsaid if len(key) > 1 and " " not in key}

        def place(key: str) -> tuple[bool, bool, bool, int, str]:
            row = self.base_rows.get(key, len(self.base_rows))
            return key not in sayable, key not in cards, key not in spellings, row, key

        self.keys = sorted(spellings.keys() | self.base_rows.keys(), key=place)
        self.row = {key: row for row, key in enumerate(self.keys)}
        self.clues = [spellings[key] for key in self.keys[: len(sayable)]]
        self.cards = sorted(self.row[key] for key in cards)
        self.written = len(spellings)

    def of(self, word: str) -> int:
        return self.row[self._key_of[word]]

    def forms(self) -> dict[str, int]:
        """The row of every word as the lists write it, and of every headword that they leave alone."""
        written = {plain(word): self.row[key] for word, key in self._key_of.items()}
        joined = {key.replace(" ", ""): row for key, row in self.row.items() if " " in key}
        return self.row | joined | written | {key: self.row[key] for key in self.keys[: self.written]}

    def doubtful(self) -> list[int]:
        """The cards that are names, or that are also another word's form, as «полка» is of «полк»."""
        return [row for row in self.cards if self._is_doubtful(self.keys[row])]

    @abstractmethod
    def _headword(self, word: str, written: Container[str]) -> str: ...

    def _is_doubtful(self, key: str) -> bool:
        return self._cards[key][0].isupper() or " " in key


class EnglishRows(Rows):
    def _headword(self, word: str, written: Container[str]) -> str:
        # The rules would also read a word that the base lacks as a form of another: "udder" of "ud".
        is_regular = word.endswith(("s", "ed", "ing"))
        row = self._base.row(word) if is_regular else self._base.headword_row(fold(word))
        return word if row is None or plain(word) in self.base_rows else self._base.clues[row]


class RussianRows(Rows):
    @cached_property
    def _morphology(self) -> pymorphy3.MorphAnalyzer:
        return pymorphy3.MorphAnalyzer()

    def _headword(self, word: str, written: Container[str]) -> str:
        """A name, a new word, and a noun with a meaning of its own («часы») stand as they are written."""
        parses = [parse for parse in self._morphology.parse(word) if parse.is_known]
        tags = {tag for parse in parses for tag in parse.tag.grammemes}
        is_name = word.lower() not in written and bool(tags & PROPER)
        is_headword = any(plain(parse.normal_form) == plain(word) for parse in parses)
        if not parses or is_name or is_headword or ("NOUN" in tags and plain(word) in self.base_rows):
            return word
        return str(parses[0].normal_form)

    def _is_doubtful(self, key: str) -> bool:
        return super()._is_doubtful(key) or any(
            parse.is_known and parse.score > 0.1 and plain(parse.normal_form) != key
            for parse in self._morphology.parse(key)
        )
