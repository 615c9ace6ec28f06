import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.lists import card_packs
from ui.words.lettering import LINE_WIDTH, MAX_LINES, letter


@pytest.mark.parametrize("pack", card_packs(), ids=lambda pack: f"{pack.parent.name}/{pack.stem}")
@pytest.mark.parametrize(("card", "least_font_size"), [(59, 11), (67, 12)])
def test_every_built_in_word_fits_a_phones_card_in_two_legible_lines(pack, card, least_font_size):
    for row in pack.read_text(encoding="utf-8").splitlines():
        lettering = letter(row.split("\t")[0])
        assert 0.94 * card / lettering.width >= least_font_size, row
        assert len(lettering.lines) <= 2, row


@pytest.mark.parametrize(
    ("word", "lines"),
    [
        ("ёж", ("ЁЖ",)),
        ("жар-птица", ("ЖАР-ПТИЦА",)),
        ("Нижний Новгород", ("НИЖНИЙ", "НОВГОРОД")),
        ("Санкт-Петербург", ("САНКТ-", "ПЕТЕРБУРГ")),
        ("землетрясение", ("ЗЕМЛЕ-", "ТРЯСЕНИЕ")),
        ("дрессировщик", ("ДРЕССИ-", "РОВЩИК")),
        ("достопримечательность", ("ДОСТОПРИМЕ-", "ЧАТЕЛЬНОСТЬ")),
        ("internationalization", ("INTERNATIO-", "NALIZATION")),
        ("Белое солнце пустыни вечером", ("БЕЛОЕ СОЛНЦЕ", "ПУСТЫНИ", "ВЕЧЕРОМ")),
        ("щ" * 12, ("ЩЩЩЩЩЩ-", "ЩЩЩЩЩЩ")),
    ],
)
def test_a_long_word_breaks_at_a_space_a_hyphen_or_a_syllable(word, lines):
    assert letter(word).lines == lines


def test_an_entry_too_wide_for_three_lines_is_set_smaller_in_even_ones():
    lettering = letter("щ" * 30)
    assert [len(line.rstrip("-")) for line in lettering.lines] == [10, 10, 10]
    assert lettering.width > LINE_WIDTH


@given(st.text("аеоуяйьъбвгджмнрстщ -aeostw1!ү🙂", min_size=1, max_size=30).filter(str.strip))
def test_no_letter_is_lost_and_no_line_is_empty(entry):
    def letters(text):
        return text.upper().replace("-", "").replace(" ", "")

    lines = letter(entry).lines
    assert letters("".join(lines)) == letters(entry)
    assert all(lines)
    assert len(lines) <= MAX_LINES
