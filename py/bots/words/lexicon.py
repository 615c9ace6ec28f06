"""What the bots know of Russian: which words there are, and how closely any two are related."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from base.errors import Malformed
from bots.words.forms import find_row
from bots.words.packing import Table, unpack, unpack_lines
from bots.words.vectors import Scanner, Tier, Vector
from engine.codenames.cards import MAX_WORD
from engine.words.compare import fold

BONUS_STEPS = 256  # A link's bonus is a byte: the real one times this.
NEAR = 0.16  # A weaker tie than this is no reason to consider a clue.
_LONGEST_INPUT = 4 * MAX_WORD  # Leaves room for stress marks and padding.


@dataclass(frozen=True)
class Entry:
    """A word that the lexicon knows. `links` are the rows that earn `bonuses` as clues to it."""

    row: int
    vector: Vector
    links: "array[int]"
    bonuses: bytes

    def fit(self, clue: "Entry", trust_in_links: float = 1) -> float:
        """How well a clue points at this card: about 0 for a stranger, 0.3 and up for a clear tie."""
        return self.vector.cosine(clue.vector) + trust_in_links * self.bonus(clue)

    def bonus(self, clue: "Entry") -> float:
        place = bisect_left(self.links, clue.row)
        linked = place < len(self.links) and self.links[place] == clue.row
        return self.bonuses[place] / BONUS_STEPS if linked else 0


class Lexicon:
    """`data` is the bytes of `assets/bots/lexicon_ru.bin`; anything else is `Malformed`."""

    def __init__(self, data: bytes) -> None:
        try:
            rows, endings, self._roots, self._clues, starts, self._links, self._bonuses, *tiers = unpack(data)
        except ValueError:
            raise Malformed("the lexicon is incomplete") from None
        self._rows, self._endings = Table(rows), Table(endings)
        self._link_starts = array("I", bytes(starts))
        self._tiers = [Tier(section) for section in tiers]
        # Room for a whole pack.
        self.row = lru_cache(maxsize=2048)(self._row)
        self.entry = lru_cache(maxsize=2048)(self._entry)
        self.clues_near = lru_cache(maxsize=64)(self._clues_near)

    def knows(self, word: str) -> bool:
        return self.row(word) is not None

    def rank(self, clue: str, words: Iterable[str]) -> list[str] | None:
        """The words, likeliest first and unknown ones last; None for an unknown clue."""
        if (cue := self.find(clue)) is None:
            return None

        def distance(word: str) -> float:
            return -card.fit(cue) if (card := self.find(word)) else float("inf")

        return sorted(words, key=distance)

    def find(self, word: str) -> Entry | None:
        """Takes any grammatical form, in any case, with ё or е."""
        return None if (row := self.row(word)) is None else self.entry(row)

    @cached_property
    def clues(self) -> list[str]:
        """The words that a captain may say, commonest first. They are the lexicon's first rows."""
        return unpack_lines(self._clues)

    def roots(self, word: str) -> list[str]:
        """Empty when they are not recorded, as for rare words."""
        return (self._root_table.get(str(self.row(word))) or "").split()

    @cached_property
    def _root_table(self) -> Table:
        return Table(self._roots)

    @cached_property
    def _scanner(self) -> Scanner:
        return Scanner(self._tiers[0], len(self.clues))

    def _row(self, word: str) -> int | None:
        if len(word) > _LONGEST_INPUT:
            return None
        return find_row(fold(word), self._rows.get, self._endings.get)

    def _entry(self, row: int) -> Entry:
        start, end = self._link_starts[row : row + 2] if row + 1 < len(self._link_starts) else (0, 0)
        links, bonuses = array("H", bytes(self._links[2 * start : 2 * end])), bytes(self._bonuses[start:end])
        index = row
        for tier in self._tiers:
            if index < len(tier):
                return Entry(row, tier.vector(index), links, bonuses)
            index -= len(tier)
        raise IndexError(row)

    def _clues_near(self, row: int) -> dict[int, float]:
        """The rows of the captain's words that may point at a card, with a rough `fit` for each."""
        card = self.entry(row)
        near = self._scanner.near(card.vector, NEAR)
        for link, bonus in zip(card.links, card.bonuses, strict=True):
            if link < len(self.clues):
                near[link] = near.get(link, NEAR / 2) + bonus / BONUS_STEPS
        return near
