"""Released names that now live in `engine.words.lists.decoding`."""

from engine.words.lists.decoding import decode

__all__ = ["decode"]
