"""Moved to `bots.words.lexicon`."""

from bots.words.lexicon import BONUS_STEPS, NEAR, Entry, Lexicon

__all__ = ["BONUS_STEPS", "NEAR", "Entry", "Lexicon"]
