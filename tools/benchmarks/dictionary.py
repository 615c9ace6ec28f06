"""How often the Russian dictionary misjudges a card: its plural, its other forms, other cards, and hints."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from random import Random
from time import process_time

import pymorphy3

from bots.words import Lexicon
from dictionary.sources import ROOT, cards, key
from engine.words import Dictionary
from engine.words.dictionaries import path

LABELS = Path(__file__).with_name("dictionary_refusals.txt")
SAMPLE = 200

_ANALYSER = pymorphy3.MorphAnalyzer()


def forms(card: str) -> Iterator[tuple[str, bool]]:
    """What OpenCorpora lists for a noun, and whether each form is the plain plural."""
    for parse in _ANALYSER.parse(card):
        is_name = {"Name", "Surn", "Patr", "Geox"} & parse.tag.grammemes
        is_meant = key(parse.normal_form) == key(card) and bool(is_name) == card[0].isupper()
        if is_meant and parse.is_known and parse.tag.POS == "NOUN":
            usual = (form for form in parse.lexeme if not {"Abbr", "Erro", "Dist"} & form.tag.grammemes)
            yield from {(form.word, {"plur", "nomn"} <= form.tag.grammemes) for form in usual}
            return


def confused(dictionary: Dictionary, words: list[str]) -> list[tuple[str, str]]:
    by_lemma = defaultdict(set)
    for word in map(key, words):
        for lemma in dictionary._read(word).lemmas:
            by_lemma[lemma].add(word)
    return sorted({pair for alike in by_lemma.values() for pair in combinations(sorted(alike), 2)})


def refusals(dictionary: Dictionary, words: list[str]) -> list[tuple[str, str]]:
    """Each card with every other word of its root, among the words that people are likely to say."""
    by_root = defaultdict(set)
    for hint in Lexicon((ROOT / "assets/bots/lexicon_ru.bin").read_bytes()).clues:
        for root in dictionary._read(key(hint)).roots:
            by_root[root].add(hint)
    pairs = {
        (word, hint) for word in words for root in dictionary._read(key(word)).roots for hint in by_root[root]
    }
    return sorted(pair for pair in pairs if not dictionary.same_form(*pair))


def main(arguments: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="dictionary", description=__doc__)
    parser.add_argument("--draw", type=int, metavar="SEED", help=f"print {SAMPLE} refused hints to label")
    seed = parser.parse_args(arguments).draw
    dictionary = Dictionary((ROOT / path("ru")).read_bytes())
    words = [card for card in cards("ru") if " " not in card]
    if seed is not None:
        print(*map("/".join, Random(seed).sample(refusals(dictionary, words), SAMPLE)), sep="\n")

    listed = [(word, form, is_plural) for word in words for form, is_plural in forms(word)]
    started = process_time()
    missed = [each for each in listed if not dictionary.same_form(*each[:2])]
    seconds = process_time() - started
    plurals = [(word, form) for word, form, is_plural in missed if is_plural]
    # By the rule, two nouns that are each a lemma are different words: дух and духи.
    other_nouns = [pair for pair in plurals if dictionary._read(key(pair[1])).is_noun]
    lines = [line.split() for line in LABELS.read_text("utf-8").splitlines() if not line.startswith("#")]
    refused = [label for pair, *label in lines if dictionary.same_root(*pair.split("/"))]
    return {
        "cards": len(words),
        "plurals_missed": len(plurals) - len(other_nouns),
        "plurals_that_are_other_nouns": [*map("/".join, other_nouns)],
        "cards_taken_for_another": len(confused(dictionary, words)),
        "forms": len(listed),
        "forms_missed_percent": round(100 * len(missed) / len(listed), 3),
        "labelled_refusals": len(refused),
        "refusals_unrelated_percent": round(100 * refused.count(["unrelated"]) / max(1, len(refused)), 1),
        "microseconds_a_comparison": round(1e6 * seconds / len(listed)),
    }
