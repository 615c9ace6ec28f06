"""Make a lexicon's base from outside sources.

It is a lexicon with no written associations, which spells out every row in place of the captain's words.
"""

import argparse
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from bots.words.lexicon import BONUS_STEPS
from bots.words.packing import pack, pack_lines, pack_table
from engine.words.compare import fold
from lexicon import lists
from lexicon.base import english, russian
from lexicon.base.meaning import Meaning
from lexicon.base.sources import Sources
from lexicon.base.vocabulary import form_tables
from lexicon.common import LINKED_ROWS, RECIPES, Matrix, Recipe, plain
from lexicon.quantise import encode, learn_codebook, rotation

SEED = 1
WITH_LINKS = 6_400


def _link_sections(meaning: Meaning, vectors: Matrix, cards: int, most: int) -> list[bytes]:
    """Keeps the links likeliest to decide a guess: strong ones, from common clues to the packs' words."""
    count = WITH_LINKS
    links = meaning.bonuses(list(range(count)))[:, :LINKED_ROWS]
    links.setdiag(0)
    links.data[links.data < 0.03] = 0
    links.eliminate_zeros()
    links.sort_indices()
    owners = np.repeat(np.arange(count), np.diff(links.indptr))
    cosines = np.concatenate([vectors[links[card].indices] @ vectors[card] for card in range(count)])
    decisive = 1 / (1 + np.exp((0.2 - cosines - links.data) / 0.04))
    wanted = np.where(owners < cards, 1, 0.1) * (links.indices + count) ** -0.7
    kept = np.sort(np.argsort(-links.data * decisive * wanted, kind="stable")[:most])
    return [
        np.searchsorted(owners[kept], np.arange(count + 1)).astype("<u4").tobytes(),
        links.indices[kept].astype("<u2").tobytes(),
        (links.data[kept] * BONUS_STEPS).round().clip(0, 100).astype(np.uint8).tobytes(),
    ]


def _tier_sections(vectors: Matrix, recipe: Recipe) -> list[bytes]:
    rng = np.random.default_rng(SEED)
    parts = recipe.by_tier(vectors @ rotation(vectors[:20_000], recipe.tiers[1][1], rng))
    return [
        encode(part, learn_codebook(part, code_size, rng))
        for part, (_, code_size) in zip(parts, recipe.tiers, strict=True)
    ]


def _folded(table: Mapping[str, str]) -> bytes:
    """The lexicon looks words up as `fold` spells them."""
    return pack_table({fold(key): fold(value) for key, value in table.items()})


def build(sources: Sources, cards: set[str], recipe: Recipe) -> bytes:
    """The cards come first, then the other words, each from common to rare."""
    vocabulary, glossary = sources.vocabulary, sources.glossary
    keys = [
        key
        for key in vocabulary.by_usefulness(glossary.senses)
        if vocabulary.lemmas[key].forms or glossary.defines(key)
    ]
    keys.sort(key=lambda key: (key not in cards, key not in sources.favoured))
    del keys[sum(count for count, _ in recipe.tiers) :]

    meaning = Meaning(keys, vocabulary, glossary, glossary.relations | sources.relations)
    vectors = meaning.vectors(sources.forms)
    return pack(
        [
            *map(_folded, form_tables(vocabulary, keys)),
            pack_lines(keys),
            *_link_sections(meaning, vectors, len(cards.intersection(keys)), recipe.base_links),
            *_tier_sections(vectors, recipe),
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a folder that holds the language's large spaCy model")
    parser.add_argument("--language", choices=RECIPES, default="ru")
    options = parser.parse_args()
    recipe = RECIPES[options.language]
    cards = {plain(line.head) for line in lists.lines(recipe.language) if not line.from_clue}
    read = english.sources if recipe.language == "en" else russian.sources
    recipe.base.write_bytes(build(read(options.model, cards), cards, recipe))
    print(f"{recipe.base}: {recipe.base.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
