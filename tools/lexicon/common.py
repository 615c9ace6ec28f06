"""What both steps of making the lexicon share: its files, its tiers, and spelling."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

ROOT = Path(__file__).parents[2]
BASE = ROOT / "tools/lexicon/base.bin"
LEXICON = ROOT / "assets/bots/lexicon_ru.bin"

# How many words a tier holds, and the bytes of each one's code.
TIERS = ((9_000, 100), (21_000, 60), (43_400, 25))
LINKED_ROWS = 2**16  # A link names its clue in two bytes.
PROPER = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})  # The analyser's tags for names.


def plain(text: str) -> str:
    return text.lower().replace("ё", "е").replace("\N{COMBINING ACUTE ACCENT}", "")


def unit(vectors: Matrix) -> Matrix:
    lengths = np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return np.asarray(vectors / lengths, np.float32)


def by_tier(vectors: Matrix) -> list[Matrix]:
    """The last tier takes whatever is left."""
    return np.split(vectors, np.cumsum([count for count, _ in TIERS[:-1]]))
