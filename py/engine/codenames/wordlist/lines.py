"""Released names, on top of `engine.words.lists.lines`."""

from engine.words.lists import lines
from engine.words.lists.lines import tidy
from engine.words.lists.reading import Cell, Dropped, Report

__all__ = ["content_lines", "tidy"]


def content_lines(text: str, dropped: list[Dropped]) -> list[Cell]:
    report = Report(dropped=dropped)
    return [Cell(*line) for sheet in lines.sheets(text) for line in lines.content_lines(*sheet, report)]
