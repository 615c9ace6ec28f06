"""Joins the written associations to the base: better vectors, and links from clues to cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from lexicon.common import LINKED_ROWS, Matrix, unit
from lexicon.lists import Line
from lexicon.rows import Rows

Sparse = Any  # SciPy has no annotations.

HALF_PLACE = 20  # The word at this place in a line is half as strong as the first.
WIDE, NEAR = "wide-clues", "near-clues"
NEAR_STRENGTH = 0.5  # A near miss that was judged fair is nobody's first thought.
WIDENING = 0.4  # A wide or near pair fits in full, but comes to mind only this readily.
ALIKE = 0.3  # Words with a higher cosine stand in for each other, in part.
STAND_INS = 8
LEAST_BONUS = 0.02
# How far a vector moves towards its word's associations. Usage misleads about a name or a blurred word.
PULL, PULL_IF_DOUBTFUL = 0.25, 1.2

# The weights below are a compromise between fits to people's associations and to a blind reader's answers.
# A written pair's fit: a constant, and shares of its strength, its cosine and its shared neighbours.
WRITTEN, STRENGTH, COSINE, WRITTEN_NEIGHBOURS = 0.26, 0.19, 0.38, 0.36
# What any other pair gains over its cosine. Shared neighbours count less where the cosine is high.
NEIGHBOURS, ALREADY_IN_COSINE, STAND_IN, DICTIONARY = 0.65, 0.55, 0.05, 0.2
FAMILIARITY = 0.06  # For a card one standard deviation more familiar than the mean.

_WORDS_AT_ONCE, _CARDS_AT_ONCE = 2048, 128


@dataclass(frozen=True)
class Links:
    """For a few cards, matrices of card by clue."""

    cards: list[int]
    cosines: Matrix
    bonuses: Matrix
    ties: Matrix


class Knowledge:
    """Every matrix here is in the lexicon's rows. `lists[a, b]` is how strongly a's line names b."""

    def __init__(self, rows: Rows, lines: Sequence[Line], base_vectors: Matrix, dictionary: Sparse) -> None:
        self._rows, self._dictionary = rows, dictionary
        self.lists = _matrix(rows, lines, widening=1)
        self._recalled = _matrix(rows, lines, WIDENING)
        self._graph = self._recalled + self._recalled.T
        self._degrees = np.ravel(self._graph.sum(1))
        self._base_vectors = base_vectors
        self.vectors = self._enriched(base_vectors)

    def _enriched(self, vectors: Matrix) -> Matrix:
        """A word that the base lacks gets its whole vector from the lists."""
        written = self._rows.written
        graph = self._graph[:written, :written]
        degrees, own = self._degrees[:written], vectors[:written]
        pulls = np.full(written, PULL)
        pulls[self._rows.doubtful()] = PULL_IF_DOUBTFUL
        # A word that stands in hundreds of lines says little about each.
        telling = graph @ sparse.diags((degrees + 10) ** -0.3)
        pull = (pulls * degrees / (degrees + 4))[:, None]
        enriched = own
        for _ in range(2):
            around = unit(telling @ enriched)
            around[degrees > 0] -= around[degrees > 0].mean(0)
            enriched = unit(own + pull.astype(np.float32) * unit(around))
        return np.vstack([enriched, vectors[written:]])

    def _stand_ins(self) -> Sparse:
        """Written word by any word: how nearly the second means the first."""
        written = self._base_vectors[: self._rows.written]
        blocks = []
        for start in range(0, min(LINKED_ROWS, len(self.vectors)), _WORDS_AT_ONCE):
            cosines = self._base_vectors[start : start + _WORDS_AT_ONCE] @ written.T
            cosines[(cosines < ALIKE) | (cosines > 0.999)] = 0
            block = sparse.csr_matrix(cosines)
            for first, last in zip(block.indptr, block.indptr[1:], strict=False):
                nearest = block.data[first:last]
                nearest[np.argsort(-nearest, kind="stable")[STAND_INS:]] = 0
            block.eliminate_zeros()
            block.data = (block.data - ALIKE) / (1 - ALIKE)
            blocks.append(block)
        return sparse.vstack(blocks).T.tocsr()

    def familiarity(self) -> Matrix:
        """By row. A card that is common in writing and in the lists comes to mind sooner."""
        cards = self._rows.cards
        places = [self._rows.base_rows.get(self._rows.keys[card], len(cards)) for card in cards]
        signs = np.log(self._degrees[cards] + 10), -np.log(np.minimum(places, len(cards)) + 50)
        by_row = np.zeros(cards[-1] + 1, np.float32)
        by_row[cards] = FAMILIARITY * np.mean([(sign - sign.mean()) / sign.std() for sign in signs], axis=0)
        return by_row

    def links(self) -> Iterator[Links]:
        stand_ins, named_by = self._stand_ins(), self.lists.T.tocsr()
        around = self._graph @ sparse.diags((self._degrees + 10) ** -0.25)
        around = (sparse.diags((np.ravel(around.multiply(around).sum(1)) + 0.5) ** -0.5) @ around).tocsr()
        arriving = around[:LINKED_ROWS].T.tocsr()
        for start in range(0, len(self._rows.cards), _CARDS_AT_ONCE):
            cards = self._rows.cards[start : start + _CARDS_AT_ONCE]
            cosines = self.vectors[cards] @ self.vectors[:LINKED_ROWS].T
            forth, back = _dense(self.lists[cards]), _dense(named_by[cards])
            ways = _dense(self._recalled[cards]), _dense(self._recalled.T[cards])
            ties = np.minimum(np.maximum(*ways) + 0.3 * np.minimum(*ways), 1)
            shared = np.sqrt(_dense(around[cards] @ arriving))
            fits = WRITTEN + STRENGTH * (forth + back) + COSINE * cosines + WRITTEN_NEIGHBOURS * shared
            written = np.maximum(fits - cosines, LEAST_BONUS)
            inferred = (
                NEIGHBOURS * np.maximum(shared - ALREADY_IN_COSINE * np.maximum(cosines, 0), 0)
                + STAND_IN * np.sqrt(_dense(self._graph[cards][:, : self._rows.written] @ stand_ins))
                + DICTIONARY * _dense(self._dictionary[cards])
            )
            inferred[np.arange(len(cards)), cards] = 0
            yield Links(cards, cosines, np.where(ties > 0, written, inferred), ties)


def _matrix(rows: Rows, lines: Sequence[Line], widening: float) -> Sparse:
    """How strongly each word's line names each other word. `widening` scales the wide and near lines."""
    strengths: dict[tuple[int, int], float] = {}
    for line in lines:
        # A long line from a clue names the members of a kind, and the last is still a member.
        half = max(HALF_PLACE, len(line.words) * line.from_clue)
        scale = widening if line.file in (WIDE, NEAR) else 1
        for place, word in enumerate(line.words):
            pair = rows.of(line.head), rows.of(word)
            strength = NEAR_STRENGTH if line.file == NEAR else half / (half + place)
            if pair[0] != pair[1]:
                strengths[pair] = max(strengths.get(pair, 0), scale * strength)
    shape = (len(rows.keys), len(rows.keys))
    return sparse.csr_matrix(([*strengths.values()], np.array([*strengths]).T), shape, np.float32)


def _dense(matrix: Sparse) -> Matrix:
    return np.asarray(matrix[:, :LINKED_ROWS].toarray(), np.float32)
