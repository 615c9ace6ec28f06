"""The two signals of relatedness: a vector for each word, and links between particular words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from bots.words.vectors import DIMENSIONS
from lexicon.base.sources import Glossary, Pair
from lexicon.base.vocabulary import Lemma, Vocabulary
from lexicon.common import Matrix, unit

Sparse = Any  # SciPy has no annotations.

WHITENING = 0.28
OWN_FORMS = 6  # A form that another word shares hardly counts, or «полка» would be half «полк».
GLOSS_FREQUENCY = 1e-8  # Only words about this rare lean much on their definitions.
DEFINITION, RELATION, SHARED_NEIGHBOURS, SAME_SENTENCE = 0.15, 0.05, 0.4, 0.08


def _unit_rows(matrix: Sparse) -> Sparse:
    return sparse.diags(1 / np.sqrt(np.ravel(matrix.multiply(matrix).sum(1)) + 1e-9)) @ matrix


def _matrix(cells: Iterable[tuple[int, int, float]], shape: tuple[int, int]) -> Sparse:
    rows, columns, values = zip(*cells, strict=True)
    return sparse.csr_matrix((values, (rows, columns)), shape=shape, dtype=np.float32)


def usage_vectors(lemmas: Sequence[Lemma], vocabulary: Vocabulary, forms: Mapping[str, Matrix]) -> Matrix:
    """Each lemma's forms, averaged; then partly whitened, so that grammar and style do not drown meaning."""
    summed = np.zeros((len(lemmas), DIMENSIONS), np.float32)
    for row, lemma in enumerate(lemmas):
        for form, share in lemma.forms.items():
            summed[row] += forms[form] * (share**OWN_FORMS * vocabulary.frequency(form) ** 0.5)
    seen = summed.any(axis=1)
    centred = unit(summed[seen]) - unit(summed[seen]).mean(0)
    variances, axes = np.linalg.eigh(np.cov(centred.T))
    summed[seen] = unit(centred @ axes * variances**-WHITENING)
    return summed


class Meaning:
    """Rows and columns of every matrix here are the lexicon's rows."""

    def __init__(
        self, keys: Sequence[str], vocabulary: Vocabulary, glossary: Glossary, relations: set[Pair]
    ) -> None:
        self._lemmas = [vocabulary.lemmas[key] for key in keys]
        self._vocabulary = vocabulary
        self._rows = {key: row for row, key in enumerate(keys)}
        self._shape = (len(keys), len(keys))
        self.definitions = self._definitions(glossary)
        self.relations = self._relations(relations)
        sentences = [self._read(sentence) for sentence in glossary.examples]
        self.sentences = _matrix(
            ((number, row, 1) for number, rows in enumerate(sentences) for row in rows),
            (len(sentences), len(keys)),
        ).tocsc()

    def _read(self, forms: Iterable[str]) -> list[int]:
        keys = {self._vocabulary.lemma_of.get(form, form) for form in forms}
        return sorted(self._rows[key] for key in keys if key in self._rows)

    def _definitions(self, glossary: Glossary) -> Sparse:
        """Headword by the words that define it. Early senses, short glosses and rare words count more."""
        cells = []
        for key, row in self._rows.items():
            for place, sense in enumerate(glossary.senses.get(key, ()), 1):
                gloss = [other for other in self._read(sense.gloss) if other != row]
                cells += [(row, other, (place * (len(gloss) + 3)) ** -0.5) for other in gloss]
        counts = _matrix(cells, self._shape)
        rarity = np.log(self._shape[0] / (1 + np.ravel((counts > 0).sum(0)))) / 6
        return (counts @ sparse.diags(rarity)).tocsr()

    def _relations(self, pairs: set[Pair]) -> Sparse:
        rows = self._rows
        found = _matrix(
            ((rows[a], rows[b], 1) for a, b in pairs if a != b and {a, b} <= rows.keys()), self._shape
        )
        return found.maximum(found.T)

    def vectors(self, forms: Mapping[str, Matrix]) -> Matrix:
        """Vectors from usage, and for the rarest words from their definitions too."""
        summed = usage_vectors(self._lemmas, self._vocabulary, forms)
        defined = unit((self.definitions + 0.4 * self.relations) @ summed)
        has_gloss = defined.any(axis=1)
        defined[has_gloss] = unit(defined[has_gloss] - defined[has_gloss].mean(0))
        frequencies = np.array([[lemma.frequency] for lemma in self._lemmas])
        return unit(summed + defined * (GLOSS_FREQUENCY / (frequencies + 1e-8)).clip(0, 1) ** 0.5)

    def bonuses(self, cards: Sequence[int]) -> Sparse:
        """Card by word: what the dictionaries add to the cosine of the two."""
        direct = (DEFINITION * (self.definitions + self.definitions.T) + RELATION * self.relations).tocsr()
        around = _unit_rows(_unit_rows(direct) + 0.7 * sparse.eye(self._shape[0])).tocsr()

        together = (self.sentences[:, cards].T @ self.sentences).tocoo()
        counts = np.ravel(self.sentences.sum(0))
        by_chance = 1.3 * counts[cards][together.row] * counts[together.col] / self.sentences.shape[0]
        together.data = np.log((together.data + 1) / (by_chance + 1)).clip(0)

        return (
            direct[cards] + SHARED_NEIGHBOURS * around[cards] @ around.T + SAME_SENTENCE * together
        ).tocsr()
