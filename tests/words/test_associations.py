import re
from collections import Counter
from pathlib import Path

import pymorphy3
import pytest

from bots.words import LANGUAGES, Lexicon
from lexicon import lists
from lexicon.common import RECIPES, RUSSIAN, plain

PACKS, LINES = lists.packs(), lists.lines()
CARDS = {plain(word) for words in PACKS.values() for word in words}
ADULT = set(map(plain, PACKS[lists.ADULT]))
WORDS = {word for line in LINES for word in (line.head, *line.words)}
RARE_WORDS = {
    word
    for line in Path(__file__).with_name("rare_associations.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
    for word in line.split()
}


@pytest.fixture(scope="module")
def misspelt():
    """A word that the dictionary knows must have its ё. Any other must be a card or a word of the base."""
    dictionary, attested = pymorphy3.MorphAnalyzer(), CARDS | set(Lexicon(RUSSIAN.base.read_bytes()).clues)

    def is_spelt_right(word):
        if dictionary.word_is_known(word) and "е" in word.lower():
            return plain(word) in CARDS or any(form.word == word.lower() for form in dictionary.parse(word))
        return dictionary.word_is_known(word) or plain(word) in attested

    return lambda words: {word for word in words if not is_spelt_right(word)}


def test_every_russian_card_has_one_line_and_no_other_word_has():
    assert Counter(plain(line.head) for line in LINES if not line.from_clue) == dict.fromkeys(CARDS, 1)


def test_a_cards_line_is_long_enough():
    assert [line.head for line in LINES if not line.from_clue and len(line.words) < 20] == []


def test_a_clue_has_one_line_in_a_file_and_it_names_only_cards():
    clues = [line for line in LINES if line.from_clue]
    assert len({(line.file, plain(line.head)) for line in clues}) == len(clues)
    assert {plain(word) for line in clues for word in line.words} <= CARDS


def test_a_line_holds_single_words_and_none_twice():
    assert [word for word in WORDS if not re.fullmatch("[А-ЯЁа-яё]+(-[А-ЯЁа-яё]+)*", word)] == []
    repeating = (line for line in LINES if len({*map(plain, (line.head, *line.words))}) <= len(line.words))
    assert [line.head for line in repeating] == []


def test_every_word_is_in_a_dictionary_or_listed_as_rare(misspelt):
    assert misspelt(WORDS) == RARE_WORDS


def test_the_spelling_check_catches_slips(misspelt):
    assert misspelt(["зеленый", "хищьник", "палосатый", "зелёный"]) == {"зеленый", "хищьник", "палосатый"}


def test_the_family_lists_hold_no_word_of_the_adult_pack():
    assert not ADULT & {plain(word) for line in LINES if not line.adult for word in (line.head, *line.words)}


def test_every_english_card_has_one_long_line_and_a_clue_names_only_words_that_have_one():
    lines = lists.lines("en")
    cards = [line for line in lines if line.file == "cards"]
    assert sorted(line.head for line in cards) == sorted(lists.packs("en")["general"])
    assert [line.head for line in cards if len(line.words) < 15] == []
    heads = Counter(line.head for line in lines if not line.from_clue)
    assert set(heads.values()) == {1}
    assert {word for line in lines if line.from_clue for word in line.words} <= heads.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lexicon_was_remade_after_the_lists_last_changed(language):
    lexicon = Lexicon(RECIPES[language].lexicon.read_bytes())
    for line in lists.lines(language):
        head = lexicon.find(line.head)
        for word in map(lexicon.find, (line.words[0], line.words[-1])):
            card, clue = (word, head) if line.from_clue else (head, word)
            assert card.row == clue.row or card.tie(clue), line
