"""What the computer players of all word games share. docs/word-bots.md tells how they think."""

from bots.words.giving import Suggestion, choose_clue
from bots.words.kinship import akin
from bots.words.languages import LANGUAGES, language_of, lexicon_path
from bots.words.lexicon import Lexicon
from bots.words.reading import chances, guess_word
from bots.words.teammate import Teammate
from bots.words.typos import understand

__all__ = [
    "LANGUAGES",
    "Lexicon",
    "Suggestion",
    "Teammate",
    "akin",
    "chances",
    "choose_clue",
    "guess_word",
    "language_of",
    "lexicon_path",
    "understand",
]
