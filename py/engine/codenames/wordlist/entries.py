"""Released names, on top of `engine.words.lists.entries`."""

from collections.abc import Sequence

from engine.words.lists.entries import MARKER, clean, entries_of, has_letters, is_wordy, split
from engine.words.lists.reading import Cell, Dropped, Report, most

__all__ = ["MARKER", "clean", "entries", "has_letters", "is_wordy", "most", "split"]


def entries(cells: Sequence[Cell], dropped: list[Dropped]) -> list[Cell]:
    found = entries_of([(cell.line, cell.text) for cell in cells], Report(dropped=dropped))
    return [Cell(line, word) for line, _, word in found]
