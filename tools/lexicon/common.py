"""What both steps of making the lexicon share: its files, its tiers, and spelling."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bots.words import lexicon_path

Matrix = NDArray[np.float32]

ROOT = Path(__file__).parents[2]
LINKED_ROWS = 2**16  # A link names its clue in two bytes.
PROPER = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})  # The analyser's tags for names.


@dataclass(frozen=True)
class Recipe:
    """What differs between the languages' files."""

    language: str
    tiers: tuple[tuple[int, int], ...]  # How many words each holds, and the bytes of a word's code.
    links: int
    base_links: int
    size_limit: int
    trust_in_dictionaries: float = 1
    trust_in_familiarity: float = 1

    @property
    def base(self) -> Path:
        return ROOT / f"tools/lexicon/base_{self.language}.bin"

    @property
    def lexicon(self) -> Path:
        return ROOT / lexicon_path(self.language)

    def by_tier(self, vectors: Matrix) -> list[Matrix]:
        """The last tier takes whatever is left."""
        return np.split(vectors, np.cumsum([count for count, _ in self.tiers[:-1]]))


RUSSIAN = Recipe(
    "ru",
    ((9_000, 100), (21_000, 60), (43_400, 25)),
    links=336_000,
    base_links=330_000,
    size_limit=5_500_000,
    trust_in_dictionaries=2.25,
)
# On written pairs that were held out, WordNet's links helped much, and familiarity did harm.
ENGLISH = Recipe(
    "en",
    ((9_000, 100), (9_000, 60), (22_000, 30)),
    links=400_000,
    base_links=120_000,
    size_limit=3_999_999,
    trust_in_dictionaries=3,
    trust_in_familiarity=0,
)
RECIPES = {recipe.language: recipe for recipe in (RUSSIAN, ENGLISH)}


def plain(text: str) -> str:
    return text.lower().replace("ё", "е").replace("\N{COMBINING ACUTE ACCENT}", "")


def unit(vectors: Matrix) -> Matrix:
    lengths = np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return np.asarray(vectors / lengths, np.float32)
