"""From lines to cells: finds a table's separator, its header and the columns that hold the words."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from engine.words.lists.entries import clean, has_letters, most, split
from engine.words.lists.reading import MAX_ENTRIES, MAX_LENGTH, BadList, Cell, Dropped

Row = list[Cell]

_WORD_HEADER = re.compile(
    r"слов[оа]|слово или фраза|фраз[аы]|термины?|названи[ея]|карточки|список|"
    r"words?|terms?|phrases?|entry|entries"
)
_OTHER_HEADER = re.compile(
    r"№.*|#|n|no|id|номер|п/п|уровень|сложность|категория|тема|набор|автор|перевод|описание|значение|"
    r"комментари[йи]|примечани[ея]|заметк[аи]|подсказка|дата|отметка времени|кто (?:добавил|предложил)|"
    r"столбец|колонка|column|number|level|difficulty|category|topic|pack|author|translation|description|"
    r"definition|comments?|notes?|hint|date|timestamp"
)
_PADDING = re.compile(r"(?<=\w) {2,}(?=\w)")
_MAX_COLUMNS = 100
_MAX_CELLS = 12 * MAX_ENTRIES
_HEADER_DEPTH = 6


def word_cells(lines: Sequence[Cell], dropped: list[Dropped]) -> list[Cell]:
    rows = _rows(lines)
    header, rows = _split_header(rows, dropped)
    if not rows:
        return []
    if not _is_table(rows):
        return [cell for row in rows for cell in row if cell.text]
    columns = [[cell for cell in column if cell and cell.text] for column in zip_longest(*rows)]
    chosen = _named_columns(header, len(columns)) or _likely_columns(header, columns)
    for index, column in enumerate(columns):
        if index not in chosen and column:
            sample = ", ".join(cell.text for cell in column[:3]) + ("…" if column[3:] else "")
            dropped.append(Dropped(column[0].line, sample, "column"))
    return [cell for row in rows for index, cell in enumerate(row) if index in chosen and cell.text]


def _rows(lines: Sequence[Cell]) -> list[Row]:
    padded = len(lines) > 1 and most([bool(_PADDING.search(line.text)) for line in lines])
    if padded and not _separator(lines):
        lines = [Cell(line.line, _PADDING.sub("\t", line.text)) for line in lines]
    separator = _separator(lines)
    rows = []
    room = _MAX_CELLS
    for line in lines:
        texts = split(line.text, separator) if separator else [line.text]
        room -= len(texts)
        if room < 0 or len(texts) > 2 * MAX_ENTRIES:
            raise BadList("too-many")
        rows.append([Cell(line.line, text.strip()) for text in texts])
    return rows


def _separator(lines: Sequence[Cell]) -> str | None:
    return next((sign for sign in "\t;|," if most([sign in line.text for line in lines], 0.6)), None)


def _is_table(rows: Sequence[Row]) -> bool:
    """Lines of a few words each are no table unless they line up; nor is one long line."""
    widths = [len(row) for row in rows]
    usual = sorted(widths)[len(widths) // 2]
    return len(rows) > 4 and 1 < max(widths) <= _MAX_COLUMNS and most([width >= usual for width in widths])


def _name(cell: Cell) -> str:
    """«Слово 1» and «"Word"» as the header patterns spell them."""
    return cell.text.lower().strip("\"'*«»:. 0123456789")


def _split_header(rows: list[Row], dropped: list[Dropped]) -> tuple[Row, list[Row]]:
    for index, row in enumerate(rows[:_HEADER_DEPTH]):
        body = rows[index + 1 :]
        if body and len(row) > 1 and _names_columns(body[0]) and body[0][0].text != row[0].text:
            continue  # the upper row of a header of two
        if _is_header(row, body):
            texts = [cell.text for cell in row]
            again = [other for other in body if [cell.text for cell in other] == texts]
            for heading in (*rows[: index + 1], *again):
                text = ", ".join(cell.text for cell in heading if cell.text)
                dropped.append(Dropped(heading[0].line, text, "heading"))
            return row, [other for other in body if [cell.text for cell in other] != texts]
        # Only a title can stand above a header: one cell, and more than a word.
        filled = [cell.text for cell in row if cell.text]
        if len(filled) > 1 or not any(" " in text for text in filled):
            break
    return [], rows


def _is_known(cell: Cell) -> bool:
    return bool(_WORD_HEADER.fullmatch(_name(cell)) or _OTHER_HEADER.fullmatch(_name(cell)))


def _names_columns(row: Row) -> bool:
    known = [_is_known(cell) for cell in row[:_MAX_COLUMNS] if cell.text]
    return len(known) > 1 and most(known, 0.6)


def _is_header(row: Row, body: Sequence[Row]) -> bool:
    filled = [cell for cell in row if cell.text]
    words = sum(bool(_WORD_HEADER.fullmatch(_name(cell))) for cell in filled)
    if not body or not filled:
        return False
    if len(filled) == 1:
        return words == 1 or (_is_known(filled[0]) and filled[0].text[-1].isdigit())
    if _names_columns(row) or (words and len(body) > 2 * len(filled)):
        return True
    below = [cell.text.strip('"«') for other in body[:20] for cell in other if has_letters(cell.text)]
    capitals = all(cell.text.strip('"«')[:1].isupper() for cell in filled)
    if len(body) > 3 and len(row) >= max(map(len, body)) and capitals:
        # Names of themes above their words, or any name above a column of numbers.
        return most([text.islower() for text in below]) or _heads_numbers(row, body)
    return False


def _heads_numbers(row: Row, body: Sequence[Row]) -> bool:
    return any(
        has_letters(top.text) and all(other[index].text.isdigit() for other in body if index < len(other))
        for index, top in enumerate(row[: len(body[0])])
    )


def _named_columns(header: Row, width: int) -> set[int]:
    return {index for index, cell in enumerate(header[:width]) if _WORD_HEADER.fullmatch(_name(cell))}


def _likely_columns(header: Row, columns: Sequence[Sequence[Cell]]) -> set[int]:
    """Sets aside columns of numbers, of a few repeated labels, of remarks and of translations."""
    texts = {index: [clean(cell.text) for cell in column[:200]] for index, column in enumerate(columns)}
    chosen = [index for index, column in texts.items() if most(list(map(has_letters, column)), 0.5)]
    named = {index for index, cell in enumerate(header) if _OTHER_HEADER.fullmatch(_name(cell))}
    tests = (
        lambda index: index not in named,
        lambda index: len(texts[index]) < 6 or 2 * len(set(texts[index])) > len(texts[index]),
        lambda index: not _are_remarks(texts[index], beside=texts[chosen[0]]),
        lambda index: _is_latin(texts[index]) == _is_latin(texts[chosen[0]]),
    )
    for test in tests:
        chosen = list(filter(test, chosen)) or chosen
    return set(chosen)


def _are_remarks(texts: Sequence[str], beside: Sequence[str]) -> bool:
    """Long texts beside a column that fits on cards, or phrases beside a column of single words."""
    if most([len(text) > MAX_LENGTH for text in texts], 0.3):
        return most([len(text) <= MAX_LENGTH for text in beside], 0.9)
    return most([" " in text for text in texts]) and most([" " not in text for text in beside])


def _is_latin(texts: Sequence[str]) -> bool:
    return most([text.isascii() for text in texts])
