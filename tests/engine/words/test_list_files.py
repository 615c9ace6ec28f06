import io
import subprocess
import sys
from datetime import date
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from engine.words import packs
from engine.words.lists import decode, parse, preview, read
from engine.words.lists.reading import MAX_UNPACKED, BadList, Dropped
from tests.support.device import ROOT
from tests.support.word_lists import LINES, WORDS, each, many, workbook

ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1251 koi8-r cp866 mac-cyrillic"


@pytest.mark.parametrize("case", [str, str.upper, str.title])
@pytest.mark.parametrize("pattern", ["{w}", "{w},", '{n};"{w}";{level}'])
@pytest.mark.parametrize("encoding", ENCODINGS.split())
def test_a_file_reads_the_same_in_any_encoding(encoding, pattern, case):
    assert parse(case(each(pattern, "\r\n")).encode(encoding)).words == tuple(map(case, WORDS))


@pytest.mark.parametrize("case", [str, str.upper, str.title])
@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "cp866"])
def test_a_file_of_a_few_words_is_not_taken_for_another_encoding(encoding, case):
    cards, rng = [word for word, _ in packs.read((ROOT / packs.path("ru/general")).read_bytes())], Random(0)
    for _ in range(20):
        text = case("\r\n".join(rng.sample(cards, 5)))
        assert decode(text.encode(encoding)) == text


def test_utf_8_is_not_taken_for_another_encoding_in_a_table_full_of_figures():
    table = "Слово,Уровень,Частота,Дата,Remarks\n" + each("{w},{level},10{n}.5,2026-05-{n},checked")
    assert parse(table.encode()).words == WORDS


def test_a_ukrainian_file_keeps_its_letters():
    words = ("кіт", "їжак", "річка", "вікно", "місяць", "хліб", "дерево", "сонце", "єнот", "стіл")
    assert read("\n".join(words).encode("cp1251")).words == words


def test_a_western_file_keeps_its_accents():
    words = ("café", "piñata", "harbour", "winter", "crème brûlée", "station", "garden", "letter", "island")
    assert read("\n".join(words).encode("cp1252")).words == words


def test_a_file_of_two_encodings_is_refused_rather_than_half_read():
    with pytest.raises(BadList, match="binary"):
        parse("\n".join(WORDS[:9]).encode("utf-8-sig") + "\n".join(WORDS[9:]).encode("cp1251"))


WORKBOOKS = {
    "one column": [[word] for word in WORDS],
    "one row": [WORDS],
    "a grid": [WORDS[start : start + 5] for start in range(0, 30, 5)],
    "far from the corner": [[], [], *([None] * 400 + [word] for word in WORDS)],
    "a table under a title": [
        ["Наш поход"],
        [],
        ["№", "Слово", None, "Дата", "Заметка"],
        *([n, word, None, date(2026, 5, n), f'"раз"\nдва;\t{n}:'] for n, word in enumerate(WORDS, 1)),
    ],
    "a line break in a cell": [[word.replace(" ", "\n")] for word in WORDS],
}


@pytest.mark.parametrize("layout", WORKBOOKS)
def test_a_workbook_reads_as_its_words(layout):
    assert parse(workbook(Пусто=[], Лист=WORKBOOKS[layout])).words == WORDS


def test_each_sheet_has_its_own_columns():
    winter = [["Слово", "Автор"], *([word, f"Игрок {n}"] for n, word in enumerate(WORDS[:12]))]
    summer = list(enumerate(WORDS[12:]))
    reading = parse(workbook(Зима=winter, Лето=summer))
    assert reading.words == WORDS
    assert [column.taken for column in reading.columns] == [True, False, False, True, True, True]
    assert [reading.columns[at].name for at in reading.sheets] == ["Зима", "Лето"]
    assert [item.text for item in reading.dropped if item.why == "heading"] == ["Слово", "Автор"]


def column(*texts):
    return [[text] for text in texts]


PARAGRAPH = "Если слово уже есть в списке, то не пишите его ещё раз"
ASIDE = {
    "named as notes": {"Заметки": column("спросить", "проверить")},
    "a few sentences": {"Лист2": column("Собрано прошлым летом", "Ничего не стирать", "Оля")},
    "running text": {"Лист2": column(*[PARAGRAPH] * 12)},
    "hidden": {"Старое": column("проба", "набросок"), "hidden": ["Старое"]},
}


@pytest.mark.parametrize("kind", ASIDE)
def test_a_sheet_of_notes_or_a_hidden_one_is_unticked_wherever_it_stands(kind):
    for sheets in ({"Поход": column(*WORDS)} | ASIDE[kind], ASIDE[kind] | {"Поход": column(*WORDS)}):
        reading = parse(workbook(**sheets))
        assert reading.words == WORDS
        assert [item.why for item in reading.dropped] == ["sheet"]


def test_any_sheet_can_be_flipped_and_columns_keep_their_numbers():
    old, new = [["Слово", "Автор"], *[["проба", "Оля"]] * 5], list(enumerate(WORDS))
    text = decode(workbook(Старое=old, Поход=new, hidden=["Старое"]))
    assert [(size, taken) for _, size, taken in preview(text).columns] == [
        *((0, False), (0, False), (30, False), (30, True)),
        *((5, False), (30, True)),
    ]
    reading = preview(text, frozenset({1, 4, 5}))
    assert reading.words == ("проба", "Оля")
    assert reading.dropped[-1] == Dropped(9, "ёлка, маяк, чайник…", "sheet")


def test_sheets_that_all_look_like_notes_are_all_taken():
    data = workbook(Кино=column("Белое солнце пустыни"), Книги=column("Война и мир"))
    assert read(data).words == ("Белое солнце пустыни", "Война и мир")


QUIRKS = {
    "an empty fill": {
        b"<fill><patternFill/></fill>": b"<fill/>",
        b"<fill><patternFill /></fill>": b"<fill/>",
    },
    "a colour of its own kind": {b'<color theme="1"': b'<color rgb="black"'},
    "a date of its own kind": {b"Z</dcterms:created>": b"</dcterms:created>", b'W3CDTF">': b'W3CDTF">May '},
    "strict": {
        b"schemas.openxmlformats.org/spreadsheetml/2006/": b"purl.oclc.org/ooxml/spreadsheetml/",
        b"schemas.openxmlformats.org/officeDocument/2006/": b"purl.oclc.org/ooxml/officeDocument/",
        b"<workbook ": b'<workbook conformance="strict" ',
    },
}


@pytest.mark.parametrize("quirk", QUIRKS)
def test_a_workbook_from_another_program_is_read(quirk):
    original, file = ZipFile(io.BytesIO(workbook(Лист=column(*WORDS)))), io.BytesIO()
    with ZipFile(file, "w") as changed:
        for name in original.namelist():
            part = original.read(name)
            for usual, odd in QUIRKS[quirk].items():
                part = part.replace(usual, odd)
            changed.writestr(name, part)
        assert any(changed.read(name) != original.read(name) for name in original.namelist())
    assert parse(file.getvalue()).words == WORDS


def archive(name, content):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as parts:
        parts.writestr(name, content)
    return file.getvalue()


NO_LISTS = {
    "unpacks too far": (lambda: archive("xl/worksheets/sheet1.xml", bytes(MAX_UNPACKED + 1)), "big-workbook"),
    "a document": (lambda: archive("word/document.xml", LINES), "document"),
    "cut short": (lambda: workbook(Лист=[WORDS])[:-200], "document"),
    "no cells": (lambda: workbook(Лист=[]), "empty"),
    "too many": (lambda: workbook(Лист=[[", ".join(many(3000))]] * 7), "too-many"),
    "one long text over and over": (lambda: workbook(Лист=[["я" * 30_000]] * 40), "too-many"),
}


@pytest.mark.parametrize("kind", NO_LISTS)
def test_an_archive_that_is_no_list_is_refused_with_the_cause(kind):
    make, reason = NO_LISTS[kind]
    with pytest.raises(BadList, match=reason):
        parse(make())


def test_pasted_text_loads_no_library():
    script = "import sys, engine.words.lists as lists; lists.read('a;b'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "py", text=True).split()
    assert "engine.words.lists.tables" in loaded
    assert {"charset_normalizer", "openpyxl"}.isdisjoint(loaded)
