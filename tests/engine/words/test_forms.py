import pytest

from engine.words.forms import same_form


@pytest.mark.parametrize(
    "pair",
    [
        "ёж-Ежи",
        "иголка-иголок",
        "кошка-кошек",
        "сон-сны",
        "море-морями",
        "белый-белая",
        "конь-коней",
        "котёнок-котята",
        "читать-читал",
        "человек-люди",
        "cat-cats",
        "city-cities",
    ],
)
def test_forms_of_one_word(pair):
    one, other = pair.split("-")
    assert same_form(one, other)
    assert same_form(other, one)


@pytest.mark.parametrize(
    "pair", ["белый-белка", "кот-котлета", "ёж-ёжик", "стол-столб", "мел-мёд", "рак-рука", "car-cart"]
)
def test_different_words(pair):
    assert not same_form(*pair.split("-"))


@pytest.mark.parametrize("typed", ["жарптица", "Жар птица", "жар–птица"])
def test_a_word_is_the_same_however_its_parts_are_joined(typed):
    assert same_form(typed, "жар-птица")
