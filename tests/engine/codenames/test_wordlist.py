"""The reader's steps, called as release 1.0 had them."""

from engine.codenames.wordlist import Dropped, arrays, decoding, lines, tables
from engine.codenames.wordlist.entries import entries
from engine.codenames.wordlist.reading import Cell


def test_the_released_steps_still_make_a_reader():
    dropped = []
    text = lines.tidy(decoding.decode("Звери:\r\nСлово\r\n1. ёж, «кот»".encode()))
    found = entries(tables.word_cells(lines.content_lines(text, dropped), dropped), dropped)
    assert found == [Cell(3, "ёж"), Cell(3, "кот")]
    assert dropped == [Dropped(1, "Звери:", "heading"), Dropped(2, "Слово", "heading")]


def test_json_strings_tells_json_from_text():
    assert arrays.json_strings('{"name": "Лес", "words": ["ёж"]}') == ["ёж"]
    assert arrays.json_strings("ёж") is None
