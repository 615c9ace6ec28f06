import json
import unicodedata
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from base.errors import Refused
from engine.words.lists import parse, preview, read, write
from engine.words.lists.reading import MAX_BYTES, BadList, Dropped
from tests.support.word_lists import LINES, WORDS, each, grid, many


def fault(data):
    with pytest.raises(BadList) as refusal:
        parse(data)
    return refusal.value


SHAPES = {
    **{f"joined by {joint!r}": joint.join(WORDS) for joint in ("\n", "\r", "\r\n", "\n\n", "\u2028", "\v")},
    **{
        f"joined by {joint!r}": joint.join(WORDS)
        for joint in (",", ", ", ";", " ; ", "\t", "|", ",\n", ";\n")
    },
    **{
        f"joined by {joint!r}": joint.join(WORDS) for joint in (" / ", "/", " • ", " - ", ". ", "   ", " 🔸 ")
    },
    **{f"grid of {joint!r}": grid(joint) for joint in (", ", ";", "\t")},
    **{f"two columns of {joint!r}": grid(joint, 2) for joint in (", ", ";", "\t")},
    **{
        f"each as {pattern!r}": each(pattern)
        for pattern in (
            *("{n}. {w}", "{n}) {w}", "{n}.{w}", "({n}) {w}", "{n} {w}", "{n} - {w}", "{n}: {w}", "№{n} {w}"),
            *(
                "{n}.\t{w}",
                "1.{n}. {w}",
                "а) {w}",
                "- {w}",
                "-{w}",
                "— {w};",
                "* **{w}**",
                "•\t{w}",
                "o\t{w}",
            ),
            *(
                "\uf0b7\t{w}",
                "- [ ] {w}",
                "☐ {w}",
                "✅ {w}",
                "👩‍👧 {w} 🎉",
                "1️⃣ {w}",
                "#{w}",
                "# {w}",
                "> {w}",
            ),
            *(
                '"{w}"',
                "«{w}»",
                "“{w}”,",
                "„{w}“",
                "'{w}'",
                "{n}. «{w}».",
                '"{n}. {w}"',
                "  {w}\xa0",
                "\u200b{w}\u200e",
            ),
            *("{w};;", ";{w}", "{n};{w}", "{w}\t{level}", "{n},{w},{level}", '"{n}","{w}"'),
            *("{w};быт", "быт\t{w}", "{w};{latin}", "{w};загадал игрок {n}, вчера", "{w} — слово номер {n}"),
            *("{w};1,5", "[25.12.2026, 10:15] Маша: {w}", "25.12.2026, 10:15 - Маша: {w}", "Маша: {w}"),
            "Маша К., [25.12.2026 10:15]\n{w}\n",
        )
    },
    **{
        f"in one line as {pattern!r}": each(pattern, " ")
        for pattern in ("{n}. {w}", "{n}) {w},", '"{w}"', "«{w}»,", "🔹{w}", "#{w}")
    },
    **{
        f"under {title!r}": f"{title}\n{LINES}"
        for title in (
            *("Слово", "word", "СЛОВА", "Для пятницы:", "# Поход", "Слова для игры", "Мой список", "Поход\n"),
            *("День рождения Маши\n", "Поход\n=====", "Наш поход\nавгуст 2026 года\n\nСлово", "// черновик"),
            *("[Поход]", "Вот что мы придумали вчера вечером на кухне", "Столбец1", "Набор для дачи"),
        )
    },
    "mixed separators": ", ".join(WORDS[:10]) + ";" + "; ".join(WORDS[10:20]) + "\n" + "\n".join(WORDS[20:]),
    "a label on the line": "Наши слова: " + ", ".join(WORDS) + ".",
    "a title above numbers": "Поход\n" + each("{n}. {w}"),
    "sections": "Зима:\n" + "\n".join(WORDS[:9]) + "\n\n---\nЛето:\n" + "\n".join(WORDS[9:]),
    "labelled sections": "Зима: " + ", ".join(WORDS[:9]) + "\nЛето: " + ", ".join(WORDS[9:]),
    "an empty row after the first word": LINES.replace("\n", "\n\n", 1),
    "a total": LINES + "\nИтого: 30",
    "a row of totals": "Слово,Уровень,Вес\n" + each("{w},{level},{n}.5") + "\nTotal,60,480.0",
    "excel": "sep=;\r\n№;Слово;Уровень\r\n" + each('{n};"{w}";{level}', "\r\n") + "\r\n;;\r\n",
    "a title above a header": "Наш поход;;\n;;\nТема;Слово;Автор\n" + each("тема{n};{w};{latin}"),
    "an unknown header": "Что,Сколько\n" + each("{w},{level}"),
    "themes as a header": "Дом\tЛес\tГород\n" + grid("\t", 3),
    "a header twice": "Слово\n" + LINES.replace("\nчай\n", "\nСлово\nчай\n"),
    "a note of two lines": "Слово;Заметка\n" + each('{w};"раз\nдва"'),
    "a list in one cell": '"' + ", ".join(WORDS) + '"',
    "markdown table": "| № | Слово |\n|---|:--|\n" + each("| {n} | {w} |"),
    "code fence": f"```text\n{LINES}\n```",
    "decomposed letters": unicodedata.normalize("NFD", LINES),
    "stress marks and odd dashes": LINES.replace("маяк", "мая\u0301к").replace("-", "\u2011"),
    "json": json.dumps(WORDS),
    "json with a name": json.dumps({"name": "Поход", "tags": ["лето"], "words": WORDS}, indent=2),
    "json by theme": json.dumps({"зима": WORDS[:9], "лето": WORDS[9:]}),
    "json records": json.dumps([{"id": 1, "word": word} for word in WORDS]),
    "json with a comma too many": "[\n" + each('  "{w}",') + "\n]",
    "json from a chat": "```json\n// наши слова\n" + json.dumps({"words": WORDS}, indent=2) + "\n```",
    "columns padded with spaces": grid("    ", 3),
    "a header of two rows": "Карточка,,Разное\nid,word,level\n" + each("{n},{w},{level}"),
    "a title above groups": "Наш поход\n\n"
    + grid("\n").replace("\nчай\n", "\n\nчай\n").replace("ь\n", "ь\n\n"),
    "a title above a padded header": "Поход;\nСлово;\n" + each("{w};"),
    "empty columns": each("{w}" + ";" * 9000),
    "empty columns between": "№" + "," * 300 + "Слово\n" + each("{n}" + "," * 300 + "{w}"),
    "a glossary with commas": each("{w} — так, сяк и этак {n}"),
    "a key above bullets": "words:\n" + each("  - {w}"),
    "json dictionary": json.dumps({word: f"word {word}" for word in WORDS}),
    "json by number": json.dumps(dict(enumerate(WORDS))),
    "copied from a terminal": each("\x1b[32m{w}\x1b[0m\x00"),
    "an empty quoted row under the title": 'Наш поход\n""\nword\n' + LINES,
    "python": repr(list(WORDS)),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_list_reads_the_same_in_any_shape(shape):
    assert parse(SHAPES[shape]).words == WORDS


@pytest.mark.parametrize("text", [" ".join, lambda words: " ".join(words[:12]) + "\n" + " ".join(words[12:])])
def test_spaces_separate_words_when_nothing_else_does(text):
    words = tuple(word for word in WORDS if word != "морская свинка")
    assert parse(text(words)).words == words


@pytest.mark.parametrize("line", ["Кот )))", "(((Кот )))", "(((Кот, )))"])
def test_a_smiley_of_brackets_leaves_no_space_on_the_card(line):
    assert parse(f"{LINES}\n{line}").words == (*WORDS, "Кот")


@pytest.mark.parametrize(
    "phrase",
    [
        *(
            "Ну, погоди!",
            "Москва, я люблю тебя",
            "12 стульев",
            "5-й элемент",
            "3D-принтер",
            "1.5 литра",
            "Шрек 2",
            *(".NET", "col·legi", "kór", "$100 купюра", "@маша", "+1 человек", "Yahoo!", "и смех, и грех"),
        ),
        *(
            "<b>ёж</b>",
            "AC/DC",
            "C++",
            "C#",
            "Mr. Bean",
            "S.T.A.L.K.E.R.",
            "Д'Артаньян",
            "кафе «Ёлка»",
            "кот (рыжий)",
        ),
        *("Том и Джерри", "Что? Где? Когда?", "Миссия: невыполнима", "честное слово", "игра слов", "я" * 30),
    ],
)
@pytest.mark.parametrize("place", [0, 7, 30])
def test_a_phrase_stays_whole(phrase, place):
    words = (*WORDS[:place], phrase, *WORDS[place:])
    assert parse("\n".join(words)).words == words


@pytest.mark.parametrize("quoted", ['"раз, два"', "«раз, два»"])
def test_quotes_keep_a_comma_inside_an_entry(quoted):
    assert read(f"кот, {quoted}, пёс").words == ("кот", "раз, два", "пёс")


def test_two_words_on_one_line_of_a_column_are_two_entries():
    assert parse(LINES + "\nкот, лиса").words == (*WORDS, "кот", "лиса")


def test_the_name_of_a_header_is_an_ordinary_word_further_down():
    assert parse(LINES.replace("маяк", "слово")).words[:2] == ("ёлка", "слово")


def test_a_list_of_long_phrases_is_neither_prose_nor_split():
    phrases = tuple(f"{word} и кот" for word in WORDS)
    assert parse("\n".join(phrases)).words == phrases


def test_every_column_of_a_grid_of_phrases_is_read():
    phrases = [word if number % 4 == 0 else f"наш {word}" for number, word in enumerate(WORDS)]
    rows = (";".join(phrases[start : start + 5]) for start in range(0, 30, 5))
    assert parse("\n".join(rows)).words == tuple(phrases)


@pytest.mark.parametrize("title", ["Поход\n", "Вот что мы придумали вчера вечером на кухне"])
def test_a_title_is_found_above_capitalised_words(title):
    assert parse(f"{title}\n{LINES.title()}").words == tuple(map(str.title, WORDS))


def test_whatever_is_dropped_is_told_with_its_line_and_cause():
    assert read("Звери:\n\nёж\nЕЖ\n1984\nhttps://example.org/a\nмой\nмои\nВсего 4").dropped == (
        Dropped(1, "Звери:", "heading"),
        Dropped(4, "ЕЖ", "repeat"),
        Dropped(5, "1984", "no-letters"),
        Dropped(6, "https://example.org/a", "link"),
        Dropped(9, "Всего 4", "note"),
    )


def test_every_change_to_an_entry_is_told():
    reading = read("1. ёж\n2. «кот»\n3. мая\u0301к\nлиса.\nжар–птица\nбелый  клык\nпёс 🎉\nсова")
    assert reading.changed == {
        "ёж": "1. ёж",
        "кот": "2. «кот»",
        "маяк": "3. мая\u0301к",
        "лиса": "лиса.",
        "жар-птица": "жар–птица",
        "белый клык": "белый  клык",
        "пёс": "пёс 🎉",
    }


@pytest.mark.parametrize(
    ("top", "kept", "doubtful"),
    [
        ("Баба Нюра\nДед Егор\n", ("Баба Нюра", "Дед Егор"), {"Баба Нюра": "heading"}),
        ("Баба Нюра\n", ("Баба Нюра",), {"Баба Нюра": "heading"}),
        ("Оля\nКостя\n", ("Оля", "Костя"), {"Оля": "heading"}),
        ("Поход", ("Поход",), {"Поход": "heading"}),
        ("Набор отвёрток", ("Набор отвёрток",), {"Набор отвёрток": "heading"}),
        (
            "Оля, [01.02.2026 9:05]\nТихий час\n\nЯ, [01.02.2026 9:07]",
            ("Тихий час",),
            {"Тихий час": "heading"},
        ),
        ("лапша, компот", ("лапша", "компот"), {"лапша": "split", "компот": "split"}),
        ("cafй", ("cafй",), {"cafй": "garbled"}),
        ("РґР°С‡Р°", ("РґР°С‡Р°",), {"РґР°С‡Р°": "garbled"}),
    ],
)
def test_what_may_be_a_card_is_kept_and_marked(top, kept, doubtful):
    reading = parse(f"{top}\n{LINES}")
    assert (reading.words, reading.doubtful) == ((*kept, *WORDS), doubtful)


def test_a_capitalised_line_above_words_with_commas_is_doubtful():
    reading = parse("Наш поход\n" + ", ".join(WORDS))
    assert (reading.words, reading.doubtful) == (("Наш поход", *WORDS), {"Наш поход": "heading"})
    assert parse("поход\n" + ", ".join(WORDS)).doubtful == {}


def test_an_unknown_header_and_the_name_of_a_section_are_doubtful():
    assert parse("noun\n" + LINES.upper()).doubtful == {"noun": "heading"}
    assert parse(each("- {w}").replace("- чай\n", "\nЛето\n- чай\n")).doubtful == {"Лето": "heading"}


@pytest.mark.parametrize("pattern", ["{w} 2", "Про {w} 1{level}", "школа {n}", "{level}{level} {w}"])
def test_digits_that_are_no_level_and_do_not_count_the_lines_belong_to_the_entries(pattern):
    reading = parse(each(pattern))
    assert (reading.words, reading.changed) == (tuple(each(pattern).splitlines()), {})


@pytest.mark.parametrize("case", [str, str.upper, str.title])
@pytest.mark.parametrize("joint", ["\n", ";\n", "; "])
@pytest.mark.parametrize(
    "number", ["1", "{level}", "{n}00", "{n} 500", "0.{n}5", "-{level}.25", "{n}%", "{level} 0.{n}1"]
)
def test_a_number_after_nearly_every_word_is_a_column_that_is_left_out(number, joint, case):
    reading = parse(case(each("{w} " + number, joint) + joint + "кот"))
    assert (reading.words, reading.changed) == (tuple(map(case, (*WORDS, "кот"))), {})
    assert [item.why for item in reading.dropped] == ["column"]


def test_a_level_with_a_decimal_comma_is_left_out_too():
    assert parse(each("{w} 0,{n}5")).words == WORDS


def test_a_sequel_keeps_its_number_and_loses_its_level():
    assert parse(each("{w} {level}") + "\nШрек 2 3").words == (*WORDS, "Шрек 2")


def test_a_line_without_a_number_above_the_levels_is_doubtful():
    assert parse("лемма частота\n" + each("{w} {level}")).doubtful == {"лемма частота": "heading"}


def test_the_guess_about_numbers_can_be_flipped_either_way():
    levels, sequels = each("{w} {level}"), each("{w} 2")
    assert preview(levels, frozenset({0})).words == tuple(levels.splitlines())
    assert preview(sequels, frozenset({0})).words == WORDS


def test_the_first_word_under_a_header_is_not_doubted():
    assert parse(f"Слово\nМосква\n{LINES}").doubtful == {}


@pytest.mark.parametrize("pattern", ["Старый Двор {n}", "старый двор{n}", "Дом у дороги {n}"])
@pytest.mark.parametrize("sign", "\t;,")
def test_a_column_of_phrases_beside_single_words_is_read(pattern, sign):
    assert set(parse(each("{w}" + sign + pattern)).words) == {*WORDS, *each(pattern).splitlines()}


def test_a_dictionary_gives_its_keys_even_if_one_is_the_name_of_a_field():
    reading = parse(json.dumps({**dict.fromkeys(WORDS, "…"), "text": "текст"}))
    assert reading.words == (*WORDS, "text")
    assert reading.dropped[-1].text == "текст"


def test_a_stray_quote_does_not_swallow_the_lines_below():
    assert parse('"' + LINES).words == WORDS


def test_a_spreadsheets_doubled_quotes_are_one():
    assert read('"кафе ""Ёлка"""\nкот').words == ('кафе "Ёлка"', "кот")


def test_columns_are_listed_and_any_of_them_can_be_flipped():
    table = "Слово;;Перевод\n" + each("{w};;word {n}")
    assert preview(table).columns == (("Слово", 30, True), ("Перевод", 30, False))
    assert preview(table, frozenset({0, 1})).words == tuple(each("word {n}").splitlines())


def test_empty_columns_do_not_count_towards_the_limit():
    assert len(parse("\n".join(word + ";" * 30 for word in many(20_000))).words) == 20_000


def test_a_column_that_is_left_out_is_told_once():
    assert parse(each("{w};{n}")).dropped == (Dropped(1, "1, 2, 3…", "column"),)


def test_a_board_needs_25_different_words():
    assert len(parse("\n".join(WORDS[:25])).words) == 25
    refusal = fault("\n".join([*WORDS[:24], "ЕЛКА"]))
    assert isinstance(refusal, Refused)
    assert (refusal.reason, refusal.count) == ("too-few", 24)


@pytest.mark.parametrize("entry", ["я" * 31, "очень длинная фраза для одной карточки"])
def test_an_entry_over_30_characters_is_refused_with_its_line(entry):
    refusal = fault(f"{LINES}\n\n{entry}")
    assert (refusal.reason, refusal.cell.line, refusal.cell.text) == ("too-long", 32, entry)


@pytest.mark.parametrize("joint", ["\n", ", ", " "])
def test_the_limit_is_20000_entries(joint):
    assert len(parse(joint.join(many(20_000))).words) == 20_000
    assert fault(joint.join(many(20_001))).reason == "too-many"


def test_the_limit_is_one_megabyte():
    assert parse(LINES.encode().ljust(MAX_BYTES)).words == WORDS
    assert fault(LINES.encode().ljust(MAX_BYTES + 1)).reason == "too-big"


NO_LISTS = {
    "broken archive": (b"PK\x03\x04\x14\x00", "document"),
    "doc or xls": (b"\xd0\xcf\x11\xe0\xa1\xb1", "document"),
    "pdf": (b"%PDF-1.7\n" + LINES.encode(), "document"),
    "rtf": (b"{\\rtf1\\ansi cat\\par dog}", "document"),
    "png": (b"\x89PNG\r\n\x1a\n", "picture"),
    "jpeg": (b"\xff\xd8\xff\xe0", "picture"),
    "noise": (Random(1).randbytes(3000), "binary"),
    "html": ("<ul>\n" + each("<li>{w}</li>") + "\n</ul>", "code"),
    "settings": ('{"volume": 3, "theme": "dark"}', "code"),
    "yaml with a block": ("name: Поход\nwords: |\n" + each("  {w}"), "yaml"),
    "yaml with a list": ("title: Поход\nlang: ru\nwords:\n" + each("- {w}"), "yaml"),
    "yaml in a line": ("title: Поход\nwords: [" + each("{w}", ", ") + "]", "yaml"),
    "program": (each("value_{n} = load({n})"), "code"),
    "prose": (
        "Мы приехали на дачу поздно вечером, когда в соседних домах уже погас свет. Ключ, как всегда, "
        "лежал под крыльцом, но замок за зиму заржавел и долго не хотел открываться.\n" * 9,
        "prose",
    ),
    "nothing": (b"", "empty"),
    "blanks": (" \n;;\n", "empty"),
    "numbers": (each("{n};{level}"), "empty"),
    "letters lost in saving": ("????\n" * 30, "empty"),
}


@pytest.mark.parametrize("kind", NO_LISTS)
def test_what_is_no_word_list_is_refused_with_the_cause(kind):
    data, reason = NO_LISTS[kind]
    assert fault(data).reason == reason


def test_an_ordinary_list_is_written_a_word_a_line():
    assert write(WORDS) == LINES + "\n"


@pytest.mark.parametrize("words", [("слово", "дело"), ("раз, два", "три"), ("1984", "Звери:")])
def test_words_that_would_be_misread_still_survive_writing(words):
    assert read(write(words)).words == words


PIECES = [*'\n\n\t,;|:"«»[]{}#-.() 1', "ёж", "Кот", "слово", "cat", "🙂", "\u0301", "\ud800", "\\u0000"]


@given(st.binary(max_size=80) | st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_input_is_refused_or_gives_words_that_survive_writing(data):
    try:
        words = read(data).words
    except BadList:
        return
    assert all(0 < len(word) <= 30 and word == word.strip() for word in words)
    assert read(write(words).encode()).words == words


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=5).map("".join), min_size=1, max_size=12))
def test_kept_words_are_read_as_they_stand_whatever_they_look_like(entries):
    words = preview(json.dumps(["1984", *entries])).words
    reading = preview("\n".join(words), kept=frozenset(words))
    assert (reading.words, reading.dropped, reading.changed) == (words, (), {})


def test_lines_typed_among_kept_words_are_read_as_in_any_column():
    kept = ("слово", "1984", "раз, два", *WORDS)
    reading = preview("\n".join([*kept[:2], "- кот", *kept[2:], "Ну, погоди!", "2001"]), kept=frozenset(kept))
    assert reading.words == (*kept[:2], "кот", *kept[2:], "Ну, погоди!")
    assert reading.dropped == (Dropped(36, "2001", "no-letters"),)
