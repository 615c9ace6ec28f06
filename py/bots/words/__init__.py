"""What the computer players of all word games share. docs/word-bots.md tells how they think."""

from bots.words.lexicon import Lexicon

__all__ = ["Lexicon"]
