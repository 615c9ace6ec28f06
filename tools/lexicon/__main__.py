"""Make a word bots' lexicon from its base, the packs and the written associations."""

import argparse
import zlib
from pathlib import Path

import numpy as np
from scipy import sparse

from bots.words import Lexicon
from bots.words.lexicon import BONUS_STEPS, TIE_STEPS
from bots.words.packing import pack, pack_lines, pack_table, unpack, unpack_lines
from bots.words.vectors import DIMENSIONS, Tier
from engine.words.compare import fold
from lexicon import lists
from lexicon.common import RECIPES, Matrix, Recipe, unit
from lexicon.knowledge import LEAST_BONUS, Knowledge, Sparse
from lexicon.quantise import decode, encode
from lexicon.rows import EnglishRows, Rows, RussianRows


class Base:
    """The sections of a base, moved to the lexicon's rows."""

    def __init__(self, data: bytes, rows: Rows) -> None:
        self._rows = rows
        self._forms, self.endings, _, *self._links, first, second, third = unpack(data)
        self._moved = np.array([rows.row[key] for key in rows.base_rows])
        parts, self.codebooks = zip(*(decode(Tier(tier)) for tier in (first, second, third)), strict=True)
        self.vectors = np.zeros((len(rows.keys), DIMENSIONS), np.float32)
        self.vectors[self._moved] = np.vstack(parts)
        lexicon = Lexicon(data)
        for row, key in enumerate(rows.keys):
            if " " in key and (phrase := lexicon.find(key)):
                self.vectors[row] = phrase.vector.coordinates

    def forms(self) -> bytes:
        moved = {form: self._moved[int(row)] for form, row in _entries(self._forms)}
        return pack_table(moved | {fold(form): row for form, row in self._rows.forms().items()})

    def links(self) -> Sparse:
        starts, clues, bonuses = map(np.frombuffer, self._links, ("<u4", "<u2", "u1"))
        owners = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
        shape = (len(self._rows.keys), len(self._rows.keys))
        return sparse.csr_matrix((bonuses / BONUS_STEPS, (self._moved[owners], self._moved[clues])), shape)


def _entries(table: memoryview) -> list[list[str]]:
    return [line.split("\t") for line in unpack_lines(table)]


def _link_sections(knowledge: Knowledge, count: int) -> tuple[list[bytes], bytes]:
    """Keeps every written link, and of the inferred ones those likeliest to decide a guess."""
    found = []
    for links in knowledge.links():
        at = places, clues = np.nonzero(links.bonuses >= LEAST_BONUS)
        bonuses, ties = links.bonuses[at], links.ties[at]
        decisive = 1 / (1 + np.exp((0.28 - links.cosines[at] - bonuses) / 0.05))
        worth = np.where(ties > 0, np.inf, bonuses * decisive * (clues + 9_000) ** -0.7)
        found.append((np.array(links.cards)[places], clues, bonuses, ties, worth))
    owners, clues, bonuses, ties, worth = map(np.concatenate, zip(*found, strict=True))
    kept = np.sort(np.argsort(-worth, kind="stable")[:count])
    return [
        np.searchsorted(owners[kept], np.arange(owners.max() + 2)).astype("<u4").tobytes(),
        clues[kept].astype("<u2").tobytes(),
        (bonuses[kept] * BONUS_STEPS).round().clip(0, 255).astype(np.uint8).tobytes(),
    ], zlib.compress(np.ceil(ties[kept] * TIE_STEPS).astype(np.uint8).tobytes(), 9)


def build(recipe: Recipe) -> bytes:
    data, lines = recipe.base.read_bytes(), lists.lines(recipe.language)
    kind = EnglishRows if recipe.language == "en" else RussianRows
    rows = kind(Lexicon(data), lists.packs(recipe.language), lines, lists.barred())
    base = Base(data, rows)
    knowledge = Knowledge(rows, lines, unit(base.vectors), recipe.trust_in_dictionaries * base.links())
    links, ties = _link_sections(knowledge, recipe.links)
    # A vector that the lists left alone keeps its length, and so is encoded with no further loss.
    vectors: Matrix = np.vstack([knowledge.vectors[: rows.written], base.vectors[rows.written :]])
    tiers = map(encode, recipe.by_tier(vectors), base.codebooks)
    familiarity = (recipe.trust_in_familiarity * knowledge.familiarity() * BONUS_STEPS).round()
    words = [base.forms(), bytes(base.endings), pack_lines(rows.clues)]
    return pack([*words, *links, *tiers, ties, zlib.compress(familiarity.astype(np.int8).tobytes(), 9)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=RECIPES, default="ru")
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    recipe = RECIPES[options.language]
    out, data = options.out or recipe.lexicon, build(recipe)
    if len(data) > recipe.size_limit:
        parser.exit(1, f"{len(data):,} bytes is over the limit of {recipe.size_limit:,}; keep fewer links.\n")
    out.write_bytes(data)
    print(f"{out}: {len(data):,} bytes")


if __name__ == "__main__":
    main()
