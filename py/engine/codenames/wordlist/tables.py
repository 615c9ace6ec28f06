"""Released names, on top of `engine.words.lists.tables`."""

from collections.abc import Sequence

from engine.words.lists import tables
from engine.words.lists.reading import Cell, Dropped, Report

Row = list[Cell]


def word_cells(lines: Sequence[Cell], dropped: list[Dropped]) -> list[Cell]:
    cells = tables.word_cells([(line.line, line.text) for line in lines], Report(dropped=dropped))
    return [Cell(*cell) for cell in cells]
