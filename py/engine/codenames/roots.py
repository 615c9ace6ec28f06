"""Released names that now live in `engine.words.roots`."""

from engine.words.roots import related

__all__ = ["related"]
