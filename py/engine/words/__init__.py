"""What the word games share: comparing words, the clue rule, dealing, and players' own lists."""

from engine.words.dictionary import Dictionary

__all__ = ["Dictionary"]
