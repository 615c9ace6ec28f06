"""Make the word bots' lexicon. The same sources and packs give the same file."""

import argparse
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

import numpy as np

from bots.words.lexicon import BONUS_STEPS
from bots.words.packing import pack, pack_lines, pack_table
from lexicon import clues, sources
from lexicon.meaning import Meaning
from lexicon.quantise import quantise, rotation
from lexicon.sources import Matrix, Wiktionary, plain
from lexicon.vocabulary import Vocabulary, form_tables

ROOT = Path(__file__).parents[2]
SEED = 1
SIZE_LIMIT = 5_000_000

# Words and the bytes of each one's code. The first tier holds the captain's words and the packs.
TIERS = ((6_400, 100), (24_000, 60), (43_000, 25))
WITH_ROOTS = 20_000
LINKS = 290_000
LINKED_ROWS = 2**16  # A link names its clue in two bytes.


def _link_sections(meaning: Meaning, vectors: Matrix, cards: Collection[int]) -> list[bytes]:
    """Keeps the links likeliest to decide a guess: strong ones, from common clues to the packs' words."""
    count = TIERS[0][0]
    links = meaning.bonuses(list(range(count)))[:, :LINKED_ROWS]
    links.setdiag(0)
    links.data[links.data < 0.03] = 0
    links.eliminate_zeros()
    links.sort_indices()
    owners = np.repeat(np.arange(count), np.diff(links.indptr))
    cosines = np.concatenate([vectors[links[card].indices] @ vectors[card] for card in range(count)])
    decisive = 1 / (1 + np.exp((0.2 - cosines - links.data) / 0.04))
    wanted = np.where(np.isin(owners, list(cards)), 1, 0.1) * (links.indices + count) ** -0.7
    kept = np.sort(np.argsort(-links.data * decisive * wanted, kind="stable")[:LINKS])
    return [
        np.searchsorted(owners[kept], np.arange(count + 1)).astype("<u4").tobytes(),
        links.indices[kept].astype("<u2").tobytes(),
        (links.data[kept] * BONUS_STEPS).round().clip(0, 100).astype(np.uint8).tobytes(),
    ]


def _tier_sections(vectors: Matrix) -> list[bytes]:
    rng = np.random.default_rng(SEED)
    parts = np.split(
        vectors @ rotation(vectors[:20_000], TIERS[1][1], rng), np.cumsum([count for count, _ in TIERS])
    )
    return [quantise(part, code_size, rng) for part, (_, code_size) in zip(parts, TIERS, strict=False)]


def _roots_section(keys: Sequence[str]) -> bytes:
    roots = sources.roots()
    return pack_table({str(row): " ".join(roots[key]) for row, key in enumerate(keys) if roots.get(key)})


def build(forms: Mapping[str, Matrix], wiktionary: Wiktionary, packs: Mapping[str, set[str]]) -> bytes:
    cards = sorted({plain(word) for words in packs.values() for word in words})
    vocabulary = Vocabulary(forms, wiktionary.senses, cards)
    sayable = clues.choose(vocabulary, wiktionary, packs, forms)
    if len({*map(plain, sayable), *cards}) > TIERS[0][0]:
        raise SystemExit("The captain's words and the packs have outgrown the first tier; enlarge it.")
    ordered = dict.fromkeys(
        [*map(plain, sayable), *cards, *sources.own_glosses(), *vocabulary.by_usefulness(wiktionary.senses)]
    )
    keys = [key for key in ordered if vocabulary.lemmas[key].forms or wiktionary.defines(key)]
    keys = keys[: sum(count for count, _ in TIERS)]

    meaning = Meaning(keys, vocabulary, wiktionary, wiktionary.relations | sources.conceptnet())
    vectors = meaning.vectors(forms)
    card_keys = set(cards)
    card_rows = [row for row, key in enumerate(keys) if key in card_keys]
    return pack(
        [
            *map(pack_table, form_tables(vocabulary, keys)),
            _roots_section(keys[:WITH_ROOTS]),
            pack_lines(sayable),
            *_link_sections(meaning, vectors, card_rows),
            *_tier_sections(vectors),
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a folder that holds spaCy's ru_core_news_lg")
    parser.add_argument("--out", type=Path, default=ROOT / "assets/bots/lexicon_ru.bin")
    options = parser.parse_args()
    data = build(
        sources.form_vectors(options.model), sources.wiktionary(), sources.pack_words(ROOT / "words/ru")
    )
    if len(data) > SIZE_LIMIT:
        parser.exit(1, f"{len(data):,} bytes is over the limit of {SIZE_LIMIT:,}; lower LINKS.\n")
    options.out.write_bytes(data)
    print(f"{options.out}: {len(data):,} bytes")


if __name__ == "__main__":
    main()
