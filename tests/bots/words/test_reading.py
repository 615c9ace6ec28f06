import pytest

from bots.thought import finish
from bots.words import chances, guess_word, understand
from lexicon.lists import ADULT, packs

BOARD = ["поезд", "корова", "гитара", "снег", "больница", "ракета", "яблоко", "груша", "гипс"]
CARDS = sorted({word for name, words in packs().items() if name != ADULT for word in words})


def test_the_chances_single_out_as_many_words_as_are_meant(lexicon):
    found = chances(lexicon, lexicon.find("хирург"), [*BOARD, "глоказдра"], 2)
    assert {word for word, chance in found.items() if chance > 0.62} == {"больница", "гипс"}
    assert list(found.values()) == sorted(found.values(), reverse=True)
    assert sum(found.values()) < 2.01


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("вакзал", "вокзал"),
        ("вокзл", "вокзал"),
        ("воказл", "вокзал"),
        ("вокззал", "вокзал"),
        ("ФРУКЬЫ", "фрукт"),
        ("малоком", "молоко"),
        ("опперация", "операция"),
    ],
)
def test_one_slip_is_forgiven(lexicon, typed, meant):
    assert understand(lexicon, typed, BOARD).row == lexicon.row(meant)


@pytest.mark.parametrize("typed", ["глоказдра", "яблако", "шахмоты", "кщт", "", "а" * 100_000], ids=len)
def test_nonsense_a_slip_of_a_card_and_a_slip_that_points_nowhere_are_not_understood(lexicon, typed):
    assert understand(lexicon, typed, BOARD) is None


@pytest.mark.parametrize(
    ("hints", "word"),
    [
        (["полосатый", "Африка", "лошадь"], "зебра"),
        (["дверь", "родник", "скрипичный"], "ключ"),
        (["волосы", "трава", "Смерть"], "коса"),
        (["морковка", "зима", "ведро", "глоказдра"], "снеговик"),
        (["пустыня", "гарбатый", "плевать"], "верблюд"),
    ],
)
def test_hints_are_weighed_together_against_every_card(lexicon, hints, word):
    assert next(iter(finish(guess_word(lexicon, hints, CARDS)))) == word


def test_a_hint_is_never_the_answer(lexicon):
    assert not {"кот", "котёнок", "мышь"} & finish(guess_word(lexicon, ["коты", "мышь"], CARDS)).keys()


@pytest.mark.parametrize("hints", [[], ["глоказдра"]])
def test_with_no_hint_understood_there_is_no_guess(lexicon, hints):
    assert finish(guess_word(lexicon, hints, CARDS)) == {}
