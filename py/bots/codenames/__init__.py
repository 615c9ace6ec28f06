"""The computer captain and operative of «Скрытый код». docs/word-bots.md tells how they think."""

from bots.codenames.mind import think
from bots.words.lexicon import Lexicon

__all__ = ["Lexicon", "think"]
