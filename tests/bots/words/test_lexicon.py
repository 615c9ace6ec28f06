from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from base.errors import Malformed
from bots.words import Lexicon
from bots.words.kinship import akin
from bots.words.packing import Table, pack, pack_table
from engine.words.compare import check_clue, fold
from lexicon.lists import packs

ROOT = Path(__file__).parents[3]
PACKS = packs()
CARDS = ["поезд", "корова", "гитара", "снег", "больница", "ракета"]


def test_the_file_is_at_most_five_and_a_half_megabytes(lexicon_bytes):
    assert len(lexicon_bytes) <= 5_500_000


@pytest.mark.parametrize("name", PACKS)
def test_it_knows_every_word_of_every_russian_pack(lexicon, name):
    assert [word for word in PACKS[name] if not lexicon.knows(word)] == []


@pytest.mark.parametrize(
    ("clue", "card"),
    [
        ("рельсы", "поезд"),
        ("молоком", "корова"),
        ("СТРУНАМИ", "гитара"),
        ("зимнего", "снег"),
        ("лечили", "больница"),
        ("Гагарин", "ракета"),
        ("мычащая", "корова"),
    ],
)
def test_the_card_that_a_clue_points_at_ranks_first(lexicon, clue, card):
    ranked = lexicon.rank(clue, CARDS)
    assert ranked[0] == card
    assert sorted(ranked) == sorted(CARDS)


@pytest.mark.parametrize(
    ("form", "word"),
    [
        ("кошками", "кошка"),
        ("людей", "человек"),
        ("шёл", "идти"),
        ("льва", "лев"),
        ("детьми", "ребёнок"),
        ("котят", "котёнок"),
        ("холоднее", "холодный"),
        ("плывущими", "плыть"),
        ("ЕЛКОЙ", "ёлка"),
        (" мо\N{COMBINING ACUTE ACCENT}ре ", "море"),
        ("Нью\N{EN DASH}Йорке", "Нью-Йорк"),
    ],
)
def test_any_form_and_spelling_means_the_same_word(lexicon, form, word):
    assert lexicon.row(form) == lexicon.row(word) is not None


@pytest.mark.parametrize(("one", "other"), [("часы", "час"), ("очки", "очко"), ("весы", "вес")])
def test_a_plural_with_a_meaning_of_its_own_is_a_word_apart(lexicon, one, other):
    assert lexicon.row(one) != lexicon.row(other)


@pytest.mark.parametrize(
    "clue", ["", "ъъъ", "глоказдра", "submarine", "猫", "\ud800", "а" * 100_000, "\t1"], ids=ascii
)
def test_an_unknown_clue_has_no_ranking(lexicon, clue):
    assert not lexicon.knows(clue)
    assert lexicon.rank(clue, CARDS) is None


def test_forms_of_one_word_are_one_lemma_and_unknown_words_must_be_spelt_alike(lexicon):
    assert lexicon.same_lemma("котами", "кот")
    assert lexicon.same_lemma("Ъъъ", "ъъъ")
    assert not lexicon.same_lemma("кот", "кит")
    assert not lexicon.same_lemma("ъъъ", "ььь")


def test_unknown_words_rank_last_in_their_own_order(lexicon):
    assert lexicon.rank("зима", ["ъъ", "гитара", "zz", "Снег"]) == ["Снег", "гитара", "ъъ", "zz"]


def test_a_damaged_or_foreign_file_is_malformed(lexicon_bytes):
    flipped = lexicon_bytes[:-1] + bytes([lexicon_bytes[-1] ^ 1])
    for data in (b"", b"<!doctype html>", lexicon_bytes[:100_000], flipped, pack([b""])):
        with pytest.raises(Malformed):
            Lexicon(data)


KEYS = st.text("абё-я", min_size=1, max_size=4)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.dictionaries(KEYS, st.text("12 ", max_size=3)), KEYS)
def test_a_table_answers_as_the_dict_it_was_packed_from(entries, other):
    table = Table(pack_table(entries))
    assert all(table.get(key) == entries.get(key) for key in [*entries, other])


def test_the_fast_scan_finds_the_clues_that_exact_arithmetic_does(lexicon):
    card = lexicon.find("море")
    near = lexicon.clues_near(card.row)
    fits = {row: card.fit(lexicon.entry(row)) for row in range(0, 9000, 3)}
    close = [row for row, fit in fits.items() if fit > 0.3]
    assert len(close) > 10
    assert all(near[row] == pytest.approx(fits[row], abs=0.1) for row in close)
    assert not any(near.get(row, 0) > 0.25 for row, fit in fits.items() if fit < 0.1)


def test_every_word_of_the_captain_is_a_legal_clue_and_means_itself(lexicon):
    assert len(lexicon.clues) > 4000
    for row, clue in enumerate(lexicon.clues):
        assert lexicon.row(check_clue(clue, [])) == row


def test_the_captain_has_no_adult_or_barred_word(lexicon):
    lines = (ROOT / "tools/lexicon/clues_barred.txt").read_text("utf-8").splitlines()
    barred = [word for line in lines if not line.startswith("#") for word in line.split()]
    assert not {*map(fold, lexicon.clues)} & {*map(fold, barred + PACKS["adult"])}


@pytest.mark.parametrize(
    "pair",
    "снег:снежный рука:ручной друг:дружба лев:львица лёд:ледник лёд:льдина сон:сонный ветер:ветряк "  # noqa: SIM905
    "пар:пароход самолёт:лётчик самолёт:полёт вода:подводный заяц:зайчик свет:свеча ухо:наушники "
    "ночь:ночлег город:пригород пёс:псарня печь:пекарь пень:пенёк рыба:рыболов земля:подземный "
    "кот:кошка день:дневник цветок:цвет берег:прибрежный Человек-паук:паутина певец:петь ёж:ёжик "
    "дерево:древесина холод:прохлада огонь:огненный яйцо:яичница врач:главврач песня:певица".split(),
)
def test_words_of_one_root_are_kin(lexicon, pair):
    one, other = pair.split(":")
    assert akin(one, other)
    assert akin(other, one)


@pytest.mark.parametrize("pair", ["зима:снег", "кошка:собака", "море:корабль", "врач:больница", "чай:кофе"])
def test_words_that_only_mean_alike_are_not_kin(lexicon, pair):
    assert not akin(*pair.split(":"))


@pytest.mark.parametrize(
    ("clue", "phrase"),
    [("Кремль", "Красная площадь"), ("варенье", "чай с малиной"), ("мультфильм", "Винни Пух")],
)
def test_a_card_with_a_space_is_read_by_its_words(lexicon, clue, phrase):
    assert lexicon.rank(clue, [*CARDS, phrase])[0] == phrase


def test_a_phrase_is_known_only_if_its_words_are(lexicon):
    assert lexicon.row("белого медведя") == lexicon.row("Белый медведь") != lexicon.row("бурый медведь")
    assert not any(map(lexicon.knows, ["глоказдра белая", "ъ ь", "- -"]))
