"""Which words the lexicon holds, and how their grammatical forms lead back to them."""

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

import pymorphy3
import wordfreq

from bots.words.forms import MAX_ENDING, find_row
from lexicon.base.sources import WORD
from lexicon.common import PROPER, plain

RARE = 1e-8  # The frequency of a form that wordfreq does not list.
MIN_RULE_USES = 4


@dataclass
class Lemma:
    spelling: str
    tags: frozenset[str]
    forms: dict[str, float] = field(default_factory=dict)  # Form → the share of its uses that are this word.
    frequency: float = 0.0
    in_dictionary: bool = False


class Vocabulary:
    """Every lemma that has a form with a vector, by its plain spelling."""

    def __init__(self, forms: Collection[str], headwords: Iterable[str], cards: Iterable[str]) -> None:
        self._morphology = pymorphy3.MorphAnalyzer()
        self.frequencies: dict[str, float] = wordfreq.get_frequency_dict("ru", "large")
        self.lemmas: dict[str, Lemma] = {}
        self.lemma_of: dict[str, str] = {}
        for form in forms:
            self._add_form(form)
        for word in sorted({*headwords, *cards} - self.lemmas.keys()):
            if WORD.fullmatch(word):
                self._add_headword(word, forms)
        for lemma in self.lemmas.values():
            lemma.frequency = sum(self.frequency(form) * share for form, share in lemma.forms.items())

    def frequency(self, form: str) -> float:
        return self.frequencies.get(form, RARE)

    def _add_form(self, form: str) -> None:
        shares: dict[str, float] = defaultdict(float)
        for parse in self._morphology.parse(form):
            key = plain(parse.normal_form)
            shares[key] += parse.score
            if key not in self.lemmas or plain(form) == key:
                self._describe(key, parse.normal_form)
        for key, share in shares.items():
            self.lemmas[key].forms[form] = share
        self.lemma_of.setdefault(plain(form), max(shares, key=shares.__getitem__))

    def _describe(self, key: str, spelling: str) -> None:
        if key not in self.lemmas:
            parse = self._readings(key)[0]
            spelling = parse.word if parse.is_known else spelling
            self.lemmas[key] = Lemma(spelling, frozenset(parse.tag.grammemes), in_dictionary=parse.is_known)

    def _add_headword(self, word: str, forms: Collection[str]) -> None:
        """A word that the analyser takes for another's form («часы», «очки»), or that has no vector."""
        self._describe(word, word)
        lemma = self.lemmas[word]
        own = {word, lemma.spelling, *(self.inflections(word) if "plur" in lemma.tags else ())}
        lemma.forms = {form: 1.0 if plain(form) == word else 0.3 for form in sorted(own) if form in forms}

    def _readings(self, key: str) -> list[Any]:
        parses: list[Any] = self._morphology.parse(key)
        return [parse for parse in parses if plain(parse.normal_form) == key] or parses[:1]

    def inflections(self, key: str) -> set[str]:
        found = set()
        for parse in self._readings(key):
            if plain(parse.normal_form) == key:
                found |= {form.word for form in parse.lexeme if not {"Cmp2", "Abbr"} & form.tag.grammemes}
            elif {"NOUN", "plur"} <= parse.tag.grammemes:
                found |= {form.word for form in parse.lexeme if "plur" in form.tag.grammemes}
        return {plain(form) for form in found if WORD.fullmatch(form)}

    def by_usefulness(self, headwords: Collection[str]) -> list[str]:
        """Likeliest clues first: a rare dictionary word is worth more than a rare surname or a typo."""

        def usefulness(key: str) -> float:
            lemma = self.lemmas[key]
            # Having vectors for several forms shows a word to be in use, though wordfreq may lack it.
            attested = min(sum(lemma.forms.values()), 4)
            if key in headwords:
                weight = 1.0
            elif lemma.in_dictionary:
                weight = (0.3 if lemma.tags & PROPER else 1) * min(1, attested)
            else:
                weight = 0.03 * min(1, attested)
            frequency = lemma.frequency + RARE * (0.5 + 5 * math.sqrt(attested) * (3 if "-" in key else 1))
            return frequency * weight * (1 if {"NOUN", "ADJF"} & lemma.tags else 0.4)

        return sorted(self.lemmas, key=lambda key: (-usefulness(key), key))


def _rule(form: str, key: str) -> tuple[str, str]:
    """The two endings, with one letter of the stem, which keeps a rule from firing on unlike words."""
    shared = len(list(takewhile(bool, map(operator.eq, form, key))))
    cut = max(0, shared - 1)
    return form[cut:], key[cut:]


def form_tables(vocabulary: Vocabulary, keys: Sequence[str]) -> tuple[Mapping[str, str], Mapping[str, str]]:
    """The two tables of `find_row`. Forms that the rules miss or misread are listed one by one."""
    rows = {key: str(row) for row, key in enumerate(keys)}
    owners: dict[str, str] = {}
    uses: Counter[tuple[str, str]] = Counter()
    for key in keys:
        for form in sorted(vocabulary.inflections(key) - {key}):
            owners.setdefault(form, key)
            uses[_rule(form, key)] += 1
    owners |= {form: key for form, key in vocabulary.lemma_of.items() if key in rows}

    replacements = defaultdict(list)
    for (ending, replacement), count in sorted(uses.items()):
        if count >= MIN_RULE_USES and len(ending) <= MAX_ENDING:
            replacements[ending].append(replacement)
    endings = {ending: " ".join(found) for ending, found in replacements.items()}

    def read(form: str) -> int | None:
        return find_row(form, rows.get, endings.get)

    def worth_listing(form: str, key: str) -> bool:
        in_use = form in vocabulary.lemma_of and vocabulary.lemmas[key].in_dictionary
        return (
            form not in rows and read(form) != int(rows[key]) and (in_use or int(rows[key]) < len(keys) // 7)
        )

    # Irregular forms join the table only now, so a second pass mends the readings that they disturb.
    for _ in range(2):
        rows |= {form: rows[key] for form, key in owners.items() if worth_listing(form, key)}
    return rows, endings
