"""Make the lexicon's base from outside sources. The same sources and packs give the same file.

It is a lexicon with no written associations, which spells out every row in place of the captain's words.
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from bots.words.lexicon import BONUS_STEPS
from bots.words.packing import pack, pack_lines, pack_table
from lexicon import lists
from lexicon.base import sources
from lexicon.base.meaning import Meaning
from lexicon.base.sources import Wiktionary
from lexicon.base.vocabulary import Vocabulary, form_tables
from lexicon.common import BASE, LINKED_ROWS, TIERS, Matrix, by_tier, plain
from lexicon.quantise import encode, learn_codebook, rotation

SEED = 1
WITH_ROOTS = 24_000
WITH_LINKS = 6_400
LINKS = 330_000


def _link_sections(meaning: Meaning, vectors: Matrix, cards: int) -> list[bytes]:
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
    kept = np.sort(np.argsort(-links.data * decisive * wanted, kind="stable")[:LINKS])
    return [
        np.searchsorted(owners[kept], np.arange(count + 1)).astype("<u4").tobytes(),
        links.indices[kept].astype("<u2").tobytes(),
        (links.data[kept] * BONUS_STEPS).round().clip(0, 100).astype(np.uint8).tobytes(),
    ]


def _tier_sections(vectors: Matrix) -> list[bytes]:
    rng = np.random.default_rng(SEED)
    parts = by_tier(vectors @ rotation(vectors[:20_000], TIERS[1][1], rng))
    return [
        encode(part, learn_codebook(part, code_size, rng))
        for part, (_, code_size) in zip(parts, TIERS, strict=True)
    ]


def _roots_section(keys: Sequence[str]) -> bytes:
    roots = sources.roots()
    return pack_table({str(row): " ".join(roots[key]) for row, key in enumerate(keys) if roots.get(key)})


def build(forms: Mapping[str, Matrix], wiktionary: Wiktionary, cards: set[str]) -> bytes:
    """The cards come first, then the other words, each from common to rare."""
    vocabulary = Vocabulary(forms, wiktionary.senses, cards)
    glossed = sources.own_glosses()
    keys = [
        key
        for key in vocabulary.by_usefulness(wiktionary.senses)
        if vocabulary.lemmas[key].forms or wiktionary.defines(key)
    ]
    keys.sort(key=lambda key: (key not in cards, key not in glossed))
    del keys[sum(count for count, _ in TIERS) :]

    meaning = Meaning(keys, vocabulary, wiktionary, wiktionary.relations | sources.conceptnet())
    vectors = meaning.vectors(forms)
    return pack(
        [
            *map(pack_table, form_tables(vocabulary, keys)),
            _roots_section(keys[:WITH_ROOTS]),
            pack_lines(keys),
            *_link_sections(meaning, vectors, len(cards.intersection(keys))),
            *_tier_sections(vectors),
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a folder that holds spaCy's ru_core_news_lg")
    model = parser.parse_args().model
    cards = {plain(word) for words in lists.packs().values() for word in words}
    BASE.write_bytes(build(sources.form_vectors(model), sources.wiktionary(), cards))
    print(f"{BASE}: {BASE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
