"""Released names that now live in `engine.words.lists.tables`."""

from engine.words.lists.tables import Row, word_cells

__all__ = ["Row", "word_cells"]
