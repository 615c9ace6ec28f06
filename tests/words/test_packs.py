import re
from pathlib import Path

import pymorphy3
import pytest
from spellchecker import SpellChecker

from lexicon.lists import card_packs

WORDS = Path(__file__).parents[2] / "words"
THEMES = [
    f"ru/{theme}"
    for theme in (
        *("animals", "childhood", "cities", "films", "food", "games"),
        *("music", "nature", "new_year", "professions", "sport", "technology"),
    )
]
FAMILY = ["ru/general", *THEMES]
LEAST_SIZE = {"ru/general": 1200, "ru/adult": 150, "en/general": 1500} | dict.fromkeys(THEMES, 150)
PACKS = [f"{path.parent.name}/{path.stem}" for path in card_packs()]
RUSSIAN = [pack for pack in PACKS if pack.startswith("ru/")]
NOT_IN_DICTIONARY = {
    word
    for line in (Path(__file__).parent / "not_in_dictionary.txt").read_text(encoding="utf-8").splitlines()
    if not line.startswith("#")
    for word in line.split()
}


def rows(pack):
    return [tuple(line.split("\t")) for line in (WORDS / f"{pack}.tsv").read_text("utf-8").splitlines()]


def words(*packs):
    return [word for pack in packs for word, _ in rows(pack)]


def plain(word):
    return word.lower().replace("ё", "е")


@pytest.fixture(scope="module")
def dictionary():
    return pymorphy3.MorphAnalyzer()


def is_spelt_right(dictionary, word):
    """The dictionary also finds «елка», but answers with its own spelling, «ёлка»."""
    return dictionary.word_is_known(word) and any(
        form.word == word.lower() and {"NOUN", "nomn"} in form.tag for form in dictionary.parse(word)
    )


@pytest.mark.parametrize(("pack", "least"), LEAST_SIZE.items())
def test_a_pack_is_large_enough(pack, least):
    assert len(words(pack)) >= least


def test_the_family_packs_hold_2500_different_words():
    assert len(set(map(plain, words(*FAMILY)))) >= 2500


@pytest.mark.parametrize("pack", PACKS)
def test_a_row_is_one_word_a_tab_and_a_level(pack):
    letters = "[А-ЯЁа-яё]+" if pack in RUSSIAN else "[A-Za-z]+"
    assert [
        row for row in rows(pack) if not re.fullmatch(f"{letters}(-{letters})*\t[123]", "\t".join(row))
    ] == []


@pytest.mark.parametrize("pack", PACKS)
def test_each_level_alone_fills_a_board(pack):
    levels = [level for _, level in rows(pack)]
    assert min(levels.count(level) for level in "123") >= 25


@pytest.mark.parametrize("pack", PACKS)
def test_no_word_stands_twice_in_a_pack(pack):
    assert len(set(map(plain, words(pack)))) == len(words(pack))


def test_a_word_has_one_level_in_every_pack():
    levels = {}
    for pack in RUSSIAN:
        for word, level in rows(pack):
            assert levels.setdefault(plain(word), level) == level, word


def test_no_word_of_the_adult_pack_is_in_a_family_pack():
    assert not set(map(plain, words("ru/adult"))) & set(map(plain, words(*FAMILY)))


@pytest.mark.parametrize("pack", RUSSIAN)
def test_russian_words_are_dictionary_nouns_spelt_with_yo(pack, dictionary):
    assert {word for word in words(pack) if not is_spelt_right(dictionary, word)} <= NOT_IN_DICTIONARY


@pytest.mark.parametrize("word", ["елка", "самолет", "карова", "бежать", "столом"])
def test_the_spelling_check_catches_a_missing_yo_a_slip_and_a_wrong_form(word, dictionary):
    assert not is_spelt_right(dictionary, word)


def test_the_list_of_exceptions_holds_nothing_spare(dictionary):
    assert {word for word in words(*RUSSIAN) if not is_spelt_right(dictionary, word)} >= NOT_IN_DICTIONARY


def test_english_words_are_in_the_dictionary():
    assert SpellChecker(language="en").unknown(words("en/general")) == set()
