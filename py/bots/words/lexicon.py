"""What the bots know of a language: which words there are, and how closely any two are related."""

import heapq
import re
import zlib
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from base.errors import Malformed
from bots.words.forms import find_row
from bots.words.languages import language_of
from bots.words.packing import Table, unpack, unpack_lines
from bots.words.vectors import Scanner, Tier, Vector
from engine.words.cards import MAX_WORD
from engine.words.compare import fold, same_word

BONUS_STEPS = 256  # A link's bonus is a byte: the real one times this.
TIE_STEPS = 7  # The same for a tie.
TIERS = 3
NEAR = 0.16  # A weaker tie than this is no reason to consider a clue.
_GUESSED_ASSOCIATIONS = 30
_PHRASE_WORD = re.compile(r"\w[\w']*")
# These say nothing about a phrase: numbers, and the likes of «на» and "the".
_PARTICLE = re.compile(r"\d+|..?|" + fold("the|and|for|with|для|под|над|без|про"))
_LONGEST_INPUT = 4 * MAX_WORD  # Leaves room for stress marks and padding.


@dataclass(frozen=True)
class Entry:
    """A word that the lexicon knows. `links` are the rows that earn `bonuses` as clues to it.

    `ties` says of each link how plainly it is written down. Only words with a written line have ties.
    """

    row: int
    vector: Vector
    links: "array[int]"
    bonuses: bytes
    ties: bytes = b""
    familiarity: float = 0  # How much sooner than the average card this one comes to mind.

    def fit(self, clue: "Entry", trust_in_links: float = 1) -> float:
        """How well a clue points at this card: about 0 for a stranger, 0.3 and up for a clear tie."""
        return self.vector.cosine(clue.vector) + trust_in_links * self.bonus(clue)

    def bonus(self, clue: "Entry") -> float:
        owner, place = self._link(clue)
        return 0 if place is None else owner.bonuses[place] / BONUS_STEPS

    def tie(self, clue: "Entry") -> float:
        """From 0, when no written list joins the two words, to 1 for a first thought."""
        owner, place = self._link(clue)
        return 0 if place is None or not owner.ties else owner.ties[place] / TIE_STEPS

    def _link(self, clue: "Entry") -> tuple["Entry", int | None]:
        """A word from an own list has no links, but the clue may be a card that links to it."""
        owner, row = (self, clue.row) if self.links else (clue, self.row)
        return owner, _place(owner.links, row)


def _phrase(row: int, words: Sequence[Entry]) -> Entry:
    """The mean of its words, with no ties: what is plain of «красный» is not of «Красная площадь»."""
    bonuses: Counter[int] = Counter()
    for word in words:
        bonuses.update(dict(zip(word.links, word.bonuses, strict=True)))
    links = sorted(bonuses)
    vector = Vector.total([word.vector for word in words])
    return Entry(row, vector, array("H", links), bytes(bonuses[link] // len(words) for link in links))


def _place(links: "Sequence[int]", row: int) -> int | None:
    place = bisect_left(links, row)
    return place if place < len(links) and links[place] == row else None


class Lexicon:
    """`data` is the bytes of the file at `lexicon_path(language)`; anything else is `Malformed`."""

    def __init__(self, data: bytes) -> None:
        try:
            rows, endings, self._clues, starts, self._links, self._bonuses, *rest = unpack(data)
        except ValueError:
            raise Malformed("the lexicon is incomplete") from None
        tiers, written = rest[:TIERS], rest[TIERS:]  # A base file ends with its tiers.
        self._ties = b"".join(map(zlib.decompress, written[:1]))
        self._familiarity = array("b", b"".join(map(zlib.decompress, written[1:2])))
        self._rows, self._endings = Table(rows), Table(endings)
        self._link_starts = array("I", bytes(starts))
        self._tiers = [Tier(section) for section in tiers]
        self._size = sum(map(len, self._tiers))
        # Room for every card's row, and for the entries of the largest pack.
        self.row = lru_cache(maxsize=8192)(self._row)
        self.entry = lru_cache(maxsize=2048)(self._entry)
        self.clues_near = lru_cache(maxsize=64)(self._clues_near)

    def knows(self, word: str) -> bool:
        return self.row(word) is not None

    def rank(self, clue: str, words: Iterable[str]) -> list[str] | None:
        """The words as a person would think of them, and unknown ones last; None for an unknown clue."""
        if (cue := self.find(clue)) is None:
            return None

        def distance(word: str) -> float:
            return -card.fit(cue) - card.familiarity if (card := self.find(word)) else float("inf")

        return sorted(words, key=distance)

    def same_lemma(self, one: str, other: str) -> bool:
        """Whether these are one word, in whatever forms. Unknown words must be spelt alike."""
        row = self.row(one)
        return same_word(one, other) or (row is not None and row == self.row(other))

    def associations(self, word: str) -> list[str]:
        """The words that a bot may say about this one, strongest first. Some may share its root."""
        if (card := self.find(word)) is None:
            return []
        if not card.ties:
            near = self.clues_near(card.row)
            rows = heapq.nlargest(_GUESSED_ASSOCIATIONS, near, key=near.__getitem__)
        else:
            strongest = sorted(zip(card.ties, card.bonuses, card.links, strict=True), reverse=True)
            rows = [row for tie, _, row in strongest if tie and row < len(self.clues)]
        return [self.clues[row] for row in rows if row != card.row]

    def may_fit(self, word: str, clues: Iterable[Entry]) -> bool:
        """False for an unknown word, and for a card with no link to any of the clues. It is quick."""
        if (row := self.row(word)) is None:
            return False
        links = self._links_at(self._span(row))
        return not links or any(_place(links, clue.row) is not None for clue in clues)

    def find(self, word: str) -> Entry | None:
        """Takes any grammatical form, in any case, with ё or е; and a phrase of such words."""
        return None if (row := self.row(word)) is None else self.entry(row)

    @cached_property
    def clues(self) -> list[str]:
        """The words that a captain may say, commonest first. They are the lexicon's first rows."""
        return unpack_lines(self._clues)

    @cached_property
    def language(self) -> str:
        return language_of(self.clues[:1])

    def form_row(self, folded: str) -> int | None:
        """`row` for a single word that is already folded."""
        return find_row(folded, self._rows.get, self._endings.get)

    def headword_row(self, folded: str) -> int | None:
        """`form_row` without the ending rules, for trying many spellings quickly."""
        return None if (row := self._rows.get(folded)) is None else int(row)

    @cached_property
    def _scanner(self) -> Scanner:
        return Scanner(self._tiers[0], min(len(self.clues), len(self._tiers[0])))

    def _span(self, row: int) -> slice:
        return slice(*self._link_starts[row : row + 2]) if row + 1 < len(self._link_starts) else slice(0, 0)

    def _links_at(self, span: slice) -> "array[int]":
        return array("H", bytes(self._links[2 * span.start : 2 * span.stop]))

    def _row(self, word: str) -> int | None:
        # Folding makes "cop" and «сор» alike, so the alphabet is told first.
        if len(word) > _LONGEST_INPUT or language_of([word]) != self.language:
            return None
        folded = fold(word)
        row = self.form_row(folded)
        return self._phrase_row(_PHRASE_WORD.findall(folded)) if row is None else row

    def _phrase_row(self, words: list[str]) -> int | None:
        """The row of the words joined up, or else a number past the last row, with theirs as its digits."""
        if len(words) < 2:
            return None
        for joint in (" ", "-", ""):
            if (row := self.headword_row(joint.join(words))) is not None:
                return row
        number = 0
        for word in words:
            if not _PARTICLE.fullmatch(word):
                if (row := self.form_row(word.partition("'")[0])) is None:
                    return None
                number = number * self._size + row + 1
        return number - 1 if number else None

    def _entry(self, row: int) -> Entry:
        if row >= self._size:
            words, rest = [], row + 1
            while rest:
                rest, last = divmod(rest - 1, self._size)
                words.append(self.entry(last))
            return _phrase(row, words)
        span = self._span(row)
        links, bonuses = self._links_at(span), bytes(self._bonuses[span])
        familiarity = sum(self._familiarity[row : row + 1]) / BONUS_STEPS
        index = row
        for tier in self._tiers:
            if index < len(tier):
                return Entry(row, tier.vector(index), links, bonuses, self._ties[span], familiarity)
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
