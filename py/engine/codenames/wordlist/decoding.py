"""Released names that now live in `engine.words.lists`."""

from engine.words.lists import decode

__all__ = ["decode"]
