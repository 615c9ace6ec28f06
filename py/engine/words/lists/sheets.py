"""From text to the cells of its ticked sheets. A workbook's text has a line that names each sheet."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from engine.words.lists import lines, tables
from engine.words.lists.entries import is_wordy
from engine.words.lists.reading import MAX_LENGTH, SAMPLE, Line, Report, glimpse, most

_MARKER = re.compile(r"^=== (.*) ===$", re.MULTILINE)
_MAX_SHEETS = 100
_FOR_NOTES = re.compile(
    r"заметки|примечани[ея]|комментарии|инструкция|правила|описание|справка|настройки|инфо(?:рмация)?|"
    r"notes?|comments|instructions?|rules|read ?me|about|help|settings|info|changelog"
)
_FEW_LINES = 10


class _Sheet(NamedTuple):
    name: str
    cells: list[Line]
    lines: range
    columns: range


def marker(name: str, hidden: bool) -> str:
    """A sheet's own name cannot hold square brackets."""
    return f"=== [{name}] ===\n" if hidden else f"=== {name} ===\n"


def ticked(text: str, report: Report) -> list[list[Line]]:
    """Unticked sheets are read too, so that every column keeps its number whatever is ticked."""
    sheets = [sheet for sheet in _sheets(text, report) if sheet.cells]
    if len(sheets) < 2:
        return [sheet.cells for sheet in sheets]
    shown = [sheet for sheet in sheets if not sheet.name.startswith("[")]
    likely = [sheet for sheet in shown if not _holds_notes(sheet)] or shown
    report.sheets = range(len(report.columns), len(report.columns) + len(sheets))
    taken = []
    for sheet in sheets:
        if report.tick(sheet.name.strip("[]") or glimpse(sheet.cells), sheet.cells, sheet in likely):
            taken.append(sheet.cells)
        else:
            report.unticked.update(sheet.lines)
            report.forget(sheet.lines, sheet.columns)
            report.drop(sheet.cells[0][0], "sheet", glimpse(sheet.cells))
    return taken


def _sheets(text: str, report: Report) -> Iterator[_Sheet]:
    parts = ["", *_MARKER.split(text, maxsplit=_MAX_SHEETS)]
    if sum(bool(body.strip()) for body in parts[1::2]) < 2:
        parts = ["", text]  # then a marker is an ordinary heading
    first = 1
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        last, column = first + body.count("\n"), len(report.columns)
        cells = tables.word_cells(lines.content_lines(body, first, report), report)
        yield _Sheet(name, cells, range(first, last + 1), range(column, len(report.columns)))
        first = last


def _holds_notes(sheet: _Sheet) -> bool:
    rows = groupby(sheet.cells[:SAMPLE], key=itemgetter(0))
    texts = [" ".join(text for _, text in cells) for _, cells in rows]
    sentences = len(sheet.cells) <= _FEW_LINES and most(
        [text.count(" ") >= 2 for _, text in sheet.cells], 0.6
    )
    paragraphs = most([len(text) > MAX_LENGTH for text in texts], 0.3) and is_wordy(texts)
    return bool(sheet.name) and bool(_FOR_NOTES.fullmatch(sheet.name.lower()) or sentences or paragraphs)
