"""Which English words the dictionary holds, their forms and their roots."""

import csv
import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import wordfreq

from dictionary import families, sources
from dictionary.packing import Lemma, pack
from dictionary.sources import Pair, key
from engine.words.compare import parts
from engine.words.dictionary import plain_plural

COMMON = 3.6  # On the Zipf scale.
# Words that are far more often a piece of a longer one, by chance.
_AFFIXES = (
    "able age ally ant ate chen con den ding dis don her hood ian inter ion ism ken kin let ling lion men "
    "mil min mis per pre pro red res ring ship sing son sub super ted ten the tin ton ward"
)
_UNLISTED_PLURALS = {"person": "people", "ox": "oxen"}
_WORD = re.compile("[a-z]+")


def build() -> bytes:
    entries = sources.cards("en")
    cards = {key(card) for card in entries if " " not in card}
    lemmas = _lemmas(cards, {part for card in entries for part in parts(card)})
    words = {lemma.word for lemma in lemmas}
    links = {pair for pair in sources.derivations("eng") if words.issuperset(pair) and len(pair[0]) > 2}
    links |= {
        (lemma.word, form) for lemma in lemmas for form in lemma.forms & words if form.startswith(lemma.word)
    }
    links |= set(_compounds(words - _names()))
    order = sorted(words, key=lambda word: (len(word), -wordfreq.word_frequency(word, "en"), word))
    return pack(
        lemmas,
        families.roots(
            order, links, Path(__file__).with_name("en_kin.txt"), lambda word, root: root[:2] in word
        ),
    )


def _compounds(words: set[str]) -> Iterator[Pair]:
    """Words that are two common ones joined. Two very short ones meet by chance: "carpet"."""
    common = {
        word for word in words if len(word) > 2 and wordfreq.zipf_frequency(word, "en") >= COMMON
    } - set(_AFFIXES.split())
    for word in words:
        for cut in range(len(word)):
            if len(word) > 6 and common.issuperset(halves := (word[:cut], word[cut:])):
                yield from ((half, word) for half in halves)


def _names() -> set[str]:
    """Cornwall has nothing to do with corn or with walls."""
    with gzip.open(sources.packaged("lemminflect", "resources/infl_lu.csv.gz"), "rt") as table:
        spellings = {row[0] for row in csv.reader(table)}
    return {key(word) for word in spellings if word.lower() not in spellings}


def _lemmas(cards: set[str], wanted: set[str]) -> list[Lemma]:
    """English makes a noun of almost any form ("running", "arms", "better"), and such a noun yields."""
    in_use = wordfreq.get_frequency_dict("en", "large")
    listed = [entry for entry in _inflections() if entry[0] in in_use or entry[0] in wanted]
    inflected = {
        form
        for word, kind, forms in listed
        for form in forms - {word}
        if kind == "noun" or form[-1] in "sg" or form[0] != word[0]
    }
    plurals = {form: word for word, kind, forms in listed if kind == "noun" for form in forms - {word}}
    kinds: dict[str, set[str]] = {}
    merged: dict[str, set[str]] = {}
    for word, kind, forms in listed:
        kinds.setdefault(word, set()).add(kind)
        merged.setdefault(word, set()).update(forms)
    for word in filter(_WORD.fullmatch, cards):
        if word not in plurals or plurals[word] in cards:
            kinds.setdefault(word, set()).add("noun")
            merged.setdefault(word, set()).add(plain_plural(word) or word)
    return [
        Lemma(word, frozenset(forms), "noun" in kinds[word] and (word in cards or word not in inflected))
        for word, forms in merged.items()
    ]


def _inflections() -> list[tuple[str, str, set[str]]]:
    """Each lemma with its part of speech and its forms. One table leads from lemmas, and one to them."""
    found: dict[tuple[str, str], set[str]] = defaultdict(set)
    for word, kind, forms in _table("infl_lu"):
        found[word, kind] |= forms
    for form, kind, words in _table("lemma_lu"):
        for word in words:
            found[word, kind].add(form)
    for word, form in _UNLISTED_PLURALS.items():
        found[word, "noun"].add(form)
    return [(word, kind, forms) for (word, kind), forms in found.items()]


def _table(name: str) -> Iterator[tuple[str, str, set[str]]]:
    with gzip.open(sources.packaged("lemminflect", f"resources/{name}.csv.gz"), "rt") as table:
        for word, kind, *columns in csv.reader(table):
            others = {key(other) for column in columns for other in column.split("/")}
            if _WORD.fullmatch(word.lower().replace("-", "")) and not word.isupper():
                yield key(word), kind, set(filter(_WORD.fullmatch, others))
