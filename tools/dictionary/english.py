"""Which English words the dictionary holds, their forms and their roots."""

import csv
import gzip
import re
from collections.abc import Iterator
from pathlib import Path

import wordfreq

from dictionary import families, sources
from dictionary.packing import Lemma, pack
from dictionary.sources import key
from engine.words.compare import parts
from engine.words.dictionary import plain_plural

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
    order = sorted(words, key=lambda word: (len(word), -wordfreq.word_frequency(word, "en"), word))
    return pack(lemmas, families.roots(order, links, Path(__file__).with_name("en_kin.txt")))


def _lemmas(cards: set[str], wanted: set[str]) -> list[Lemma]:
    """English makes a noun of almost any form ("running", "arms"), so such a noun yields to the form."""
    in_use = wordfreq.get_frequency_dict("en", "large")
    listed = [entry for entry in _inflections() if entry[0] in in_use or entry[0] in wanted]
    regular = {form for word, _, forms in listed for form in forms if form != word and form[-1] in "sg"}
    regular |= {form for word, kind, forms in listed if kind == "noun" for form in forms - {word}}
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
        Lemma(word, frozenset(forms), "noun" in kinds[word] and (word in cards or word not in regular))
        for word, forms in merged.items()
    ]


def _inflections() -> Iterator[tuple[str, str, set[str]]]:
    """LemmInflect's table: a lemma, its part of speech and its forms."""
    with gzip.open(sources.packaged("lemminflect", "resources/infl_lu.csv.gz"), "rt") as table:
        for word, kind, *columns in csv.reader(table):
            forms = {key(form) for column in columns for form in column.split("/")}
            if _WORD.fullmatch(key(word)):
                yield key(word), kind, set(filter(_WORD.fullmatch, forms))
