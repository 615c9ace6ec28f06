import pytest

from base.errors import Refused
from engine.words.compare import check_clue, same_word, split_clue


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("елка", "ЁЛКА"),
        ("е\u0308лка", "елка"),
        ("за\u0301мок", "замо\u0301к"),
        ("зáмок", "замок"),
        ("вѐтер", "ветер"),
        ("жар–птица", "жар-птица"),
        ("жар\u2011птица", "жар−птица"),
        ("KOT", "кот"),
        ("pоca", "роса"),
        ("ëж", "ёж"),
        ("ча\u0438\u0306", "чай"),
        ("ко\u00adт\u200b", "кот"),
        ("BOAT", "boat"),
    ],
)
def test_the_comparison_ignores_case_yo_stress_dashes_and_lookalikes(one, other):
    assert same_word(one, other)


@pytest.mark.parametrize(
    ("one", "other"), [("мой", "мои"), ("который", "кот"), ("cat", "cot"), ("из-за", "изза")]
)
def test_different_words_differ_and_so_do_short_i_and_i(one, other):
    assert not same_word(one, other)


@pytest.mark.parametrize("word", ["жар-птица", "Ростов–на–Дону", "за\u0301мок", " море ", "который", "word"])
def test_one_word_with_hyphens_inside_is_a_clue(word):
    assert same_word(check_clue(word, ["кот"]), word)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("  ", "clue_empty"),
        ("два слова", "clue_not_one_word"),
        ("два\u00a0слова", "clue_not_one_word"),
        ("р2д2", "clue_not_letters"),
        ("<b>", "clue_not_letters"),
        ("-тире", "clue_not_letters"),
        ("а--б", "clue_not_letters"),
        ("\u0301", "clue_not_letters"),
        ("я" * 31, "clue_too_long"),
        ("елка", "clue_on_board"),
    ],
)
def test_anything_else_is_refused_with_the_reason(word, reason):
    with pytest.raises(Refused, match=reason):
        check_clue(word, ["ЁЛКА"])


@pytest.mark.parametrize(
    "word",
    [
        *("сім’я", "п'єса", "пʼєса", "д'Артаньян", "o'clock", "rock’n’roll", "col·legi", "Ма\u00b4ша"),
        *("नदी", "தமிழ்", "น้ำ", "می\u200cروم", "שָׁלוֹם", "ג׳ירפה", "tiếng", "ラーメン"),
    ],
)
def test_apostrophes_and_a_scripts_own_marks_are_fine_and_shown_as_typed(word):
    assert check_clue(word, ["кот"]) == word


@pytest.mark.parametrize(
    "word", ["'кот", "кот’", "ко''т", "ко'-т", "ʼ", "\u093e", "кот.", "кот★", "x²", "к_т"]
)
def test_a_sign_that_joins_no_letters_is_refused(word):
    with pytest.raises(Refused, match="clue_not_letters"):
        check_clue(word, [])


@pytest.mark.parametrize(
    ("clue", "card"),
    [
        *((f"п{sign}єса", "п'єса") for sign in "ʼ’‘`´′"),
        ("O’Clock", "o'clock"),
        ("ciм'я", "сім’я"),
        ("за\u00b4мок", "замок"),
        ("ko\u0301r", "KÓR"),
        ("Белый-медведь", "белый медведь"),
        ("белыймедведь", "Белый\u00a0медведь"),
        ("том-иджерри", "Том и Джерри"),
        ("ну–погоди", "Ну, погоди!"),
    ],
)
def test_a_closed_card_in_another_spelling_is_that_card(clue, card):
    assert same_word(clue, card)
    with pytest.raises(Refused, match="clue_on_board"):
        check_clue(clue, [card])


@pytest.mark.parametrize(("clue", "card"), [("жарптица", "жар-птица"), ("само-лёт", "самолёт")])
def test_a_hyphen_more_or_less_does_not_hide_a_card(clue, card):
    with pytest.raises(Refused, match="clue_on_board"):
        check_clue(clue, [card])


@pytest.mark.parametrize(
    "pair",
    "kor/kór cop/cóp the/thé ou/où Noel/Noël ano/año well/we'll ніс/нїс куќа/кука नदी/नद брат/Брат2".split(),  # noqa: SIM905
)
def test_a_mark_that_spells_another_word_counts(pair):
    clue, card = pair.split("/")
    assert not same_word(clue, card)
    assert check_clue(clue, [card]) == clue


@pytest.mark.parametrize(
    ("typed", "word", "number"),
    [
        ("море.", "море", ""),
        (" море  2 ", "море", "2"),
        ("море, 0.", "море", "0"),
        ("жар-птица — ∞", "жар-птица", "∞"),
        ("море2", "море2", ""),
        ("море 12", "море 12", ""),
        ("синее море 2", "синее море 2", ""),
    ],
)
def test_a_full_stop_is_forgiven_and_a_typed_number_is_the_clues(typed, word, number):
    assert split_clue(typed) == (word, number)
