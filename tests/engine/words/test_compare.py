import pytest

from base.errors import Refused
from engine.words.compare import check_clue, same_word, shares_root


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
    "pair",
    "котёнок/кот морской/море лесник/лес ручной/рука снежный/снег подводный/вода ветряк/ветер книги/книга "  # noqa: SIM905
    "птица/жар-птица снегопад/снег boxes/box".split(),
)
def test_a_shared_root_is_noticed(pair):
    assert shares_root(*pair.split("/"))


@pytest.mark.parametrize("pair", ["который/кот", "котлета/кот", "ракета/рак", "лукавый/лук", "море/мост"])
def test_a_chance_likeness_is_not_a_root(pair):
    assert not shares_root(*pair.split("/"))
