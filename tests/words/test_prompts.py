"""The packs of things to show and of phrases to draw."""

import re
from collections import Counter

import pymorphy3
import pytest
from spellchecker import SpellChecker

from engine.words.packs import read
from lexicon.lists import WORDS, card_packs, packs

LEAST_SIZE = {"ru/gestures": 800, "en/gestures": 300, "ru/phrases": 400, "en/phrases": 200}
PACKS = {pack: read((WORDS / f"{pack}.tsv").read_bytes()) for pack in LEAST_SIZE}
LONGEST = {"gestures": 30, "phrases": 60}
LETTER = {"ru": "[А-ЯЁа-яё]", "en": "[A-Za-z']"}
NOT_IN_DICTIONARY = {
    "ru": {"горгона", "дарт", "данс", "индиана", "крузо", "мазай", "муму", "поппинс", "пэн"}
    | {"кольцеброс", "фотомодель", "фотофиниш"},
    "en": {"dumpty", "humpty", "loch", "selfie", "tv"},
}


def words(language, *texts):
    return set(re.findall(f"{LETTER[language]}+", " ".join(texts).lower()))


def vocabulary(language):
    return words(language, *(entry for kind in LONGEST for entry, _ in PACKS[f"{language}/{kind}"]))


def test_these_are_all_the_packs_that_do_not_go_on_a_board():
    assert set(WORDS.glob("*/*.tsv")) - set(card_packs()) == {WORDS / f"{pack}.tsv" for pack in PACKS}


@pytest.mark.parametrize(("pack", "least"), LEAST_SIZE.items())
def test_a_pack_is_large_enough_with_a_quarter_or_more_at_each_level(pack, least):
    levels = Counter(level for _, level in PACKS[pack])
    assert levels.total() >= least
    assert levels.keys() == {1, 2, 3}
    assert min(levels.values()) >= levels.total() / 4


@pytest.mark.parametrize("pack", PACKS)
def test_an_entry_is_short_and_holds_only_words_of_its_language(pack):
    language, kind = pack.split("/")
    word = f"{LETTER[language]}+"
    for entry, _ in PACKS[pack]:
        assert re.fullmatch(f"{word}((-|,? ){word})*", entry)
        assert len(entry) <= LONGEST[kind], entry


@pytest.mark.parametrize("pack", PACKS)
def test_no_entry_stands_twice_even_with_its_words_in_another_order(pack):
    entries = Counter(frozenset(words(pack[:2], entry)) for entry, _ in PACKS[pack])
    assert [entry for entry, count in entries.items() if count > 1] == []


@pytest.mark.parametrize("pack", ["ru/phrases", "en/phrases"])
def test_a_phrase_starts_with_a_capital_and_a_small_childs_is_short(pack):
    for phrase, level in PACKS[pack]:
        assert phrase[0].isupper(), phrase
        assert level > 1 or len(phrase) <= 32, phrase


def test_russian_is_spelt_as_in_the_dictionary_with_yo():
    parse = pymorphy3.MorphAnalyzer().parse
    cards = words("ru", *(card for pack in packs().values() for card in pack))  # These have their own test.
    unknown = {
        word
        for word in vocabulary("ru") - cards
        if not any(form.is_known and form.word == word for form in parse(word))
    }
    assert unknown == NOT_IN_DICTIONARY["ru"] - cards


def test_english_is_spelt_as_in_the_dictionary():
    assert SpellChecker(language="en").unknown(vocabulary("en")) == NOT_IN_DICTIONARY["en"]
