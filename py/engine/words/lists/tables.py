"""From lines to cells: finds a table's delimiter and header, and ticks the columns that hold words."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.words.lists.entries import Quoted, clean, has_letters, split
from engine.words.lists.reading import MAX_CELLS, MAX_LENGTH, SAMPLE, BadList, Line, Report, glimpse, most

Row = tuple[int, list[str]]

_WORD_HEADER = re.compile(
    r"слов[оа]|слово или фраза|фраз[аы]|термины?|названи[ея]|карточки|список|words?|terms?|phrases?|entry"
)
_HEADER = re.compile(
    r"№.*|#|n|no|id|номер|п/п|уровень|сложность|категория|тема|набор|автор|перевод|описание|значение|"
    r"комментари[йи]|примечани[ея]|заметк[аи]|подсказка|дата|отметка времени|кто (?:добавил|предложил)|"
    r"столбец|колонка|column|number|level|difficulty|category|topic|pack|author|translation|description|"
    rf"definition|comments?|notes?|hint|date|timestamp|{_WORD_HEADER.pattern}"
)
# A comma counts unless it ends a long clause, or stands in a «phrase» or a glossary's definition.
_DELIMITERS = {"\t": ".*\t", ";": ".*;", "|": r".*\|", ",": r"(?:«[^»]*»|(?! [-–—] |: )[^«]){0,30},|.*,\S"}
_QUOTE = re.compile('["«“„]')
_MAX_COLUMNS = 100


def word_cells(lines: Sequence[Line], report: Report) -> list[Line]:
    sample = re.sub('"[^"]*"', '""', "\n".join(text[:2000] for _, text in lines[:SAMPLE])).split("\n")
    signs = (sign for sign, used in _DELIMITERS.items() if most([re.match(used, t) for t in sample], 0.6))
    delimiter = next(signs, "")
    # Below its top, a plain column needs no splitting, which is most of the work for a long list.
    end = len(lines) if delimiter or '"' in "".join([text for _, text in lines]) else SAMPLE
    header, rows = _split_header(list(_rows(lines[:end], delimiter or "\t")), report)
    if not header and len(rows) > 4 and _looks_like_a_header(rows[0][1], rows[1:30]):
        report.doubts[rows[0][0]] = "heading"
    out = _left_out(dict(enumerate(header)), rows, report) if _is_table(rows[:SAMPLE]) else ()
    cells = [(number, text) for number, row in rows for at, text in enumerate(row) if text and at not in out]
    return [*cells, *lines[end:]]


def _rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    room, resume = MAX_CELLS, 0
    for at, (number, line) in enumerate(lines):
        if at < resume:
            continue
        cells = list(map(str.strip, split(line, delimiter) if _QUOTE.search(line) else line.split(delimiter)))
        if '"' in line:
            with suppress(csv.Error):  # then the quotes were typed, and `clean` sees to them
                rest = (text + "\n" for _, text in lines[at : at + 20])  # a cell may run over lines
                reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
                cells = [_cell(field, line) for field in next(reader)]
                resume = at + reader.line_num
        if (room := room - len(cells) + cells.count("")) < 0:
            raise BadList("too-many")
        yield number, cells


def _cell(field: str, line: str) -> str:
    text = " ".join(field.split())
    return (
        Quoted(text)
        if not text.isalnum() and '"' + field.partition("\n")[0].replace('"', '""') in line
        else text
    )


def _is_table(rows: Sequence[Row]) -> bool:
    """Lines of a few words each are no table unless they line up; nor are a few long lines."""
    widths = sorted(len(row) for _, row in rows)
    lined_up = len(rows) > 4 and widths[-1] > 1 and most([n >= widths[len(rows) // 2] for n in widths])
    return lined_up and all(len(row) - row.count("") <= _MAX_COLUMNS for _, row in rows)


def _name(text: str) -> str:
    """«Слово 1» and «**Word**» as the header patterns spell them."""
    return text.lower().strip("\"'*«»:. 0123456789")


def _split_header(rows: list[Row], report: Report) -> tuple[list[str], list[Row]]:
    top = [[text for text in row if text] for _, row in rows[:30]]
    for at in reversed(range(min(6, len(rows) - 1))):
        if _is_header(top[:at], top[at], top[at + 1 :]):
            header, body = rows[at][1], rows[at + 1 :]
            for number, row in [*rows[: at + 1], *(row for row in body if row[1] == header)]:
                report.drop(number, "heading", *filter(None, row))
            return header, [row for row in body if row[1] != header]
    return [], rows


def _is_header(above: list[list[str]], row: list[str], below: list[list[str]]) -> bool:
    known = [_HEADER.fullmatch(_name(text)) for text in row[:_MAX_COLUMNS]]
    of_words = any(_WORD_HEADER.fullmatch(_name(text)) for text in row[:_MAX_COLUMNS])
    if len(row) > 1 and most(known, 0.6):
        return len(above) < 2 or all(len(title) <= 1 for title in above)
    words = [text for cells in below for text in cells[:_MAX_COLUMNS] if text[0].isalpha()]
    stands_out = all(text[0].isupper() for text in row) and most([text[0].islower() for text in words])
    if above:  # «Слово» is a word too: below the top it must stand out, under a title
        titled = all(len(title) <= 1 for title in above) and (len(above) < 2 or " " in "".join(above[0]))
        return of_words and titled and stands_out
    if len(row) == 1:
        return of_words or bool(known[0] and row[0][-1].isdigit())
    return len(below) > 3 and len(row) >= max(map(len, below)) and (of_words or stands_out)


def _looks_like_a_header(row: list[str], below: Sequence[Row]) -> bool:
    """Whether some cell is in another letter case than the rest of its column."""
    cases = [[(text[:1].isupper(), text.isupper()) for text in cells[:9]] for _, cells in [(0, row), *below]]
    return any(most([case != top for case in rest], 0.7) for top, *rest in zip(*cases, strict=False))


def _left_out(header: dict[int, str], rows: Sequence[Row], report: Report) -> set[int]:
    """The columns that seem to hold no words, unless the player says otherwise."""
    columns: dict[int, list[Line]] = {}
    for number, row in rows:
        for at, text in enumerate(row):
            if text:
                columns.setdefault(at, []).append((number, text))
    if len(columns) < 2:
        return set()
    samples = {at: [clean(text) for _, text in columns[at][:SAMPLE]] for at in sorted(columns)}
    likely, out = _likely(samples, {at: _name(header.get(at, "")) for at in samples}), set()
    for at, cells in sorted(columns.items()):
        if not report.tick(header.get(at) or glimpse(cells), cells, at in likely):
            out.add(at)
            report.drop(cells[0][0], "column", glimpse(cells))
    return out


def _likely(columns: dict[int, list[str]], names: dict[int, str]) -> list[int]:
    """A column headed «Слово»; else all but numbers, repeated labels, remarks and translations."""
    if named := [at for at in columns if _WORD_HEADER.fullmatch(names[at])]:
        return named

    def mostly(at: int, pattern: str, share: float = 0.8) -> bool:
        return most([re.fullmatch(pattern, text) for text in columns[at]], share)

    chosen = [at for at, texts in columns.items() if most(list(map(has_letters, texts)), 0.5)]
    tests = (
        lambda at: _HEADER.fullmatch(names[at]),
        lambda at: len(columns[at]) >= max(6, 2 * len(set(columns[at]))),
        lambda at: mostly(at, rf".{{{MAX_LENGTH}}}.+", 0.3),
        # Sentences beside single words. Two words, or a capital letter, may well be a name.
        lambda at: not names[at] and mostly(at, r"[a-zа-яё]\S* \S+ .+") and mostly(chosen[0], r"\S+"),
        lambda at: mostly(at, "[ -~]+") != mostly(chosen[0], "[ -~]+"),
    )
    for is_no_words in tests:
        chosen = [at for at in chosen if not is_no_words(at)] or chosen
    return chosen
