"""Which lexicon some words call for."""

import re
from collections.abc import Iterable

LANGUAGES = ("ru", "en")

_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_LATIN = re.compile("[a-z]", re.IGNORECASE)


def lexicon_path(language: str) -> str:
    return f"assets/bots/lexicon_{language}.bin"


def language_of(words: Iterable[str]) -> str:
    """That of most of the words, and Russian if it is a draw.

    >>> language_of(["кот", "Wi-Fi", "мяч"]), language_of(["cat", "ice cream"])
    ('ru', 'en')
    """
    lead = sum(-1 if _CYRILLIC.search(word) else bool(_LATIN.search(word)) for word in words)
    return "en" if lead > 0 else "ru"
