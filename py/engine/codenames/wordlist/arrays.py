"""Released names that now live in `engine.words.lists.arrays`."""

from engine.words.lists.arrays import json_strings

__all__ = ["json_strings"]
