"""Which words the lexicon holds, and how their grammatical forms lead back to them."""

import operator
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

import wordfreq

from bots.words.forms import MAX_ENDING, find_row

RARE = 1e-8  # The frequency of a form that wordfreq does not list.
MIN_RULE_USES = 4


@dataclass
class Lemma:
    spelling: str
    tags: frozenset[str]
    forms: dict[str, float] = field(default_factory=dict)  # Form → the share of its uses that are this word.
    frequency: float = 0.0
    in_dictionary: bool = False


class Vocabulary(ABC):
    """Every lemma that has a form with a vector, by its plain spelling."""

    def __init__(self, language: str) -> None:
        self.frequencies: dict[str, float] = wordfreq.get_frequency_dict(language, "large")
        self.lemmas: dict[str, Lemma] = {}
        self.lemma_of: dict[str, str] = {}

    def frequency(self, form: str) -> float:
        return self.frequencies.get(form, RARE)

    @abstractmethod
    def inflections(self, key: str) -> set[str]: ...

    @abstractmethod
    def by_usefulness(self, headwords: Collection[str]) -> list[str]:
        """Likeliest clues first."""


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
