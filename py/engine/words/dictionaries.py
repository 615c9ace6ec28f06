"""The dictionaries that have been loaded, and judging by the one that fits the words' script.

A dictionary is constant data, like a module, so rules that use it stay pure. One that has not been
installed lacks every word; `ui.words.dictionaries` fetches those that a game needs.
"""

import re
import zlib

from engine.words.dictionary import Dictionary

_SCRIPTS = {"ru": re.compile("[а-яё]", re.IGNORECASE), "en": re.compile("[a-z]", re.IGNORECASE)}
LANGUAGES = tuple(_SCRIPTS)
_BLANK = Dictionary(
    zlib.compress(b'{"endings":[""],"noun_paradigms":0,"stems":"","paradigms":[0],"roots":""}')
)
_installed: dict[str | None, Dictionary] = {}


def path(language: str) -> str:
    return f"words/{language}/dictionary.bin"


def install(language: str, data: bytes) -> None:
    """Raises `Malformed`, and changes nothing, if `data` is no dictionary."""
    _installed[language] = Dictionary(data)


def is_installed(language: str) -> bool:
    return language in _installed


def can_judge(word: str) -> bool:
    """False while the dictionary of its language is on its way, as after a reload."""
    language = _language(word)
    return language is None or language in _installed


def same_form(a: str, b: str) -> bool:
    return _installed.get(_language(a + b), _BLANK).same_form(a, b)


def same_root(a: str, b: str) -> bool:
    """True of forms of one word too."""
    return _installed.get(_language(a + b), _BLANK).same_root(a, b)


def _language(text: str) -> str | None:
    return next((language for language, letter in _SCRIPTS.items() if letter.search(text)), None)
