"""What a base is made from, in any language."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from re import Pattern

from lexicon.base.vocabulary import Vocabulary
from lexicon.common import Matrix

Pair = tuple[str, str]


@dataclass(frozen=True)
class Sense:
    gloss: list[str]


@dataclass(frozen=True)
class Glossary:
    senses: dict[str, list[Sense]]
    examples: list[tuple[str, ...]]
    relations: set[Pair]  # Synonyms, and a thing with its kind.

    def defines(self, word: str) -> bool:
        return any(len(sense.gloss) >= 3 for sense in self.senses.get(word, ()))


@dataclass(frozen=True)
class Sources:
    forms: Mapping[str, Matrix]
    vocabulary: Vocabulary
    glossary: Glossary
    relations: set[Pair]  # Besides the glossary's.
    favoured: Collection[str] = ()  # Words to keep, however rare.


def packaged(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))


def form_vectors(model: Path, word: Pattern[str]) -> dict[str, Matrix]:
    """The vectors of word forms, from the folder that holds a spaCy model."""
    from spacy.vocab import Vocab

    vocab = Vocab().from_disk(next(model.glob("**/vocab/vectors")).parent)
    rows = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
    return {form: vocab.vectors.data[row] for form, row in sorted(rows.items()) if word.fullmatch(form)}
