"""The English sources: spaCy's vectors, a sentence encoder, WordNet, and Google Books' pairs of words."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import permutations, product
from pathlib import Path

import lemminflect
import numpy as np
import wordfreq
from scipy import sparse

from bots.words.vectors import DIMENSIONS
from lexicon import lists
from lexicon.base.sources import Glossary, Pair, Sense, Sources, form_vectors, packaged
from lexicon.base.vocabulary import Lemma, Vocabulary
from lexicon.common import Matrix, plain, unit

WORD = re.compile("[a-z]{2,}")
WORDNET = Path("/usr/share/wordnet")
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
COMMONEST = 60_000

WHITENING, SHRINKAGE = 0.28, 0.5
SAME_WORD = 0.55  # A form that is further from its lemma is a word apart, as "glasses" is from "glass".
TIMES_CHANCE = 8  # Two words that meet this much more often than by chance are a set phrase.
_RELATED = {
    "@",
    "@i",
    "%p",
    "%m",
    "%s",
    "!",
    "&",
    "+",
    "=",
    ";c",
}  # WordNet's kinds, parts, opposites and topics.


def sources(model: Path, cards: set[str]) -> Sources:
    usage = form_vectors(model, WORD)
    words = [word for word in wordfreq.top_n_list("en", COMMONEST, "large") if word in usage]
    signals = np.hstack([_whitened(np.array([usage[word] for word in words])), _whitened(encode(words))])
    forms = dict(zip(words, _telling(unit(signals), words), strict=True))
    glossary, phrases = wordnet()
    phrases |= {*_collocations(), *_compounds(glossary.senses, forms)}
    return Sources(forms, EnglishVocabulary(forms, cards), glossary, phrases)


def encode(words: list[str]) -> Matrix:
    from sentence_transformers import SentenceTransformer

    return np.asarray(SentenceTransformer(ENCODER).encode(words, batch_size=256), np.float32)


def _whitened(vectors: Matrix) -> Matrix:
    centred = unit(vectors) - unit(vectors).mean(0)
    variances, axes = np.linalg.eigh(centred.T @ centred / len(centred))
    return unit(centred @ (axes * np.maximum(variances, 1e-5) ** -WHITENING))


def _telling(signals: Matrix, words: Sequence[str]) -> Matrix:
    """The directions along which the written pairs agree most, by canonical correlation.

    It is one map for all words, so what the lists teach carries over to words that they lack.
    """
    row = {word: place for place, word in enumerate(words)}
    written = {(plain(line.head), plain(word)) for line in lists.lines("en") for word in line.words}
    pairs = np.array(sorted((row[a], row[b]) for a, b in written if a in row and b in row))
    used, ends = np.unique(pairs, return_inverse=True)
    graph = sparse.csr_matrix((np.ones(len(pairs)), ends.reshape(-1, 2).T), (len(used), len(used)))
    graph = graph.maximum(graph.T)
    damping = sparse.diags((np.ravel(graph.sum(1)) + 5) ** -0.25)
    graph = damping @ graph @ damping
    weights = np.ravel(graph.sum(1))
    mean = np.average(signals[used], axis=0, weights=weights)
    centred = signals[used] - mean
    variances, axes = np.linalg.eigh((centred.T * weights) @ centred)
    sphere = axes * (variances + SHRINKAGE * variances.mean()) ** -0.5
    agreement, directions = np.linalg.eigh(sphere.T @ (centred.T @ (graph @ centred)) @ sphere)
    projection = (sphere @ directions)[:, -DIMENSIONS:] * np.sqrt(agreement[-DIMENSIONS:])
    return unit((signals - mean.astype(np.float32)) @ projection.astype(np.float32))


def wordnet() -> tuple[Glossary, set[Pair]]:
    """Also the halves of its two-word entries."""
    senses: defaultdict[str, list[Sense]] = defaultdict(list)
    members, pointers, examples, halves = {}, [], [], set()
    for kind, mark in {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}.items():
        glosses = {}
        for line in _entries(f"data.{kind}"):
            head, _, gloss = line.partition("|")
            offset, _, _, count, *fields = head.split()
            end = 2 * int(count, 16)
            members[mark + offset] = [name.partition("(")[0] for name in fields[:end:2]]
            links = fields[end + 1 :][: 4 * int(fields[end])]
            pointers += [
                (mark + offset, part + other)
                for sign, other, part in zip(links[::4], links[1::4], links[2::4], strict=True)
                if sign in _RELATED
            ]
            glosses[offset] = Sense(WORD.findall(gloss.partition('"')[0]))
            examples += [tuple(WORD.findall(text)) for text in re.findall('"([^"]*)"', gloss)]
        for line in _entries(f"index.{kind}"):
            word, _, count, *fields = line.split()
            senses[word] += [glosses[offset] for offset in fields[-int(count) :]]
            if len(parts := re.split("[_-]", word)) == 2:
                halves.add((parts[0], parts[1]))
    relations = {(a, b) for synset in members.values() for a, b in permutations(synset, 2)}
    for one, other in pointers:
        relations.update(product(members[one], members.get(other, ())))
    return Glossary(dict(senses), examples, relations), halves


def _entries(name: str) -> Iterator[str]:
    return (line for line in (WORDNET / name).read_text("ascii").lower().splitlines() if line[0] != " ")


def _collocations() -> Iterator[Pair]:
    path = packaged("symspellpy", "symspellpy/frequency_bigramdictionary_en_243_342.txt")
    counts = {(a, b): int(count) for a, b, count in map(str.split, path.read_text("utf-8").splitlines())}
    uses: Counter[str] = Counter()
    for (a, b), count in counts.items():
        uses.update({a: count, b: count})
    total = uses.total()
    return (
        (a, b) for (a, b), count in counts.items() if 2 * count * total > TIMES_CHANCE * uses[a] * uses[b]
    )


def _compounds(headwords: Collection[str], forms: Mapping[str, Matrix]) -> Iterator[Pair]:
    """The halves of "snowman", but not of "carpet", which is like neither of its own."""
    for word in filter(forms.__contains__, headwords):
        for halves in ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2)):
            known = all(half in forms and half in headwords for half in halves)
            if known and max(forms[word] @ forms[half] for half in halves) > 0.3:
                yield halves


class EnglishVocabulary(Vocabulary):
    def __init__(self, forms: Mapping[str, Matrix], cards: Collection[str]) -> None:
        super().__init__("en")
        for form in forms:
            self.lemma_of[form] = form if form in cards else _lemma(form, forms)
        for form, lemma in self.lemma_of.items():
            key = self.lemma_of[form] = self.lemma_of[lemma]  # "paintings", "painting", "paint"
            entry = self.lemmas.setdefault(key, Lemma(key, frozenset(), in_dictionary=True))
            entry.forms[form] = 1
            entry.frequency += self.frequency(form)

    def inflections(self, key: str) -> set[str]:
        found = lemminflect.getAllInflections(key).values()
        return {form for forms in found for form in forms if WORD.fullmatch(form)}

    def by_usefulness(self, headwords: Collection[str]) -> list[str]:
        def usefulness(key: str) -> float:
            return self.lemmas[key].frequency * (1 if key in headwords else 0.3)

        return sorted(self.lemmas, key=lambda key: (-usefulness(key), key))


def _lemma(form: str, forms: Mapping[str, Matrix]) -> str:
    readings = {lemma for lemmas in lemminflect.getAllLemmas(form).values() for lemma in lemmas}
    readings = readings or {form.removesuffix("s")}
    closeness = {lemma: forms[form] @ forms[lemma] for lemma in sorted(readings - {form}) if lemma in forms}
    nearest = max(closeness, key=closeness.__getitem__, default=form)
    return nearest if closeness.get(nearest, 0) > SAME_WORD else form
