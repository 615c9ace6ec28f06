"""Released names that now live in `engine.words.deck`."""

from engine.words.deck import MAX_REMEMBERED, distinct, draw, remember

__all__ = ["MAX_REMEMBERED", "distinct", "draw", "remember"]
