"""Released names that now live in `engine.words.lists.lines`."""

from engine.words.lists.lines import content_lines, tidy

__all__ = ["content_lines", "tidy"]
