"""Comparing words, and which of them may be a clue."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from base.errors import Refused
from engine.words.cards import MAX_WORD
from engine.words.refusals import WordRefusal

_DASHES = "\u058a\u05be\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u2e3a\u2e3b\ufe58\ufe63\uff0d"
_APOSTROPHES = "`\u00b4\u02b9\u02bc\u02ca\u2018\u2019\u201b\u2032\uff07"
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_TIDY = str.maketrans(_DASHES, "-" * len(_DASHES), _INVISIBLE)
_ONE_APOSTROPHE = str.maketrans(_APOSTROPHES, "'" * len(_APOSTROPHES))
# Persian and Indian scripts spell with the zero-width joiners; elsewhere they are litter.
_STRAY_JOINER = re.compile("(?<![\u0600-\u0dff])[\u200c\u200d]+")
_TYPED_STRESS = re.compile("(?<=[аеёиоуыэюяєії])[\u00b4\u02ca]", re.IGNORECASE)
_CYRILLIC_WORD = re.compile("(?<![^ -])[^ -]*?[\u0400-\u052f][^ -]*")
# On г and к the acute makes the Macedonian letters ѓ and ќ.
_STRESS = re.compile("\u0300|(?<![гк])\u0301|(?<=[еe])\u0308")
# Both cases of a letter must go the same way, so b goes to в because B looks like В.
_LOOKALIKES = str.maketrans("abcehkmoptxyіјѕ", "авсенкмортхуijs", "\u200c\u200d")
_PLAIN_RUSSIAN = re.compile("[а-яА-ЯёЁ0-9]*")
# Within a word: a hyphen, an apostrophe, and their like in Catalan, Hebrew, Tibetan and Japanese.
_JOINT = re.compile("[-'\u00b7\u05f4\u0f0b\u30fb]")
_CYRILLIC = re.compile("[\u0400-\u052f]")
_BETWEEN_WORDS = re.compile(r"'s\b|[\s,.!?:;«»“”\"()/-]")
_OWN_MARKS = "\u05f3\u200c\u200d"


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The form in which words are compared; not for showing.

    >>> fold(" Ё\u0301лка")
    'елка'
    """
    if _PLAIN_RUSSIAN.fullmatch(word):  # the usual case, and a list may hold 20,000 of them
        return word.lower().replace("ё", "е")
    return unicodedata.normalize("NFC", _unstressed(word).translate(_LOOKALIKES))


def same_word(a: str, b: str) -> bool:
    """Ignores case, ё/е, stress in Cyrillic words, the kind of dash or apostrophe, and Latin lookalikes.

    й and и differ, and so do kor and kór. A phrase is the same when joined up, with a hyphen or without.
    """
    one, other = fold(a), fold(b)
    return one == other or (" " in one + other and spells(a, b))


def spells(clue: str, card: str) -> bool:
    """Whether the clue is the card itself, however the card's parts are joined.

    >>> spells("жарптица", "Жар-птица"), spells("ну-погоди", "Ну, погоди!")
    (True, True)
    """
    return _joined(clue) == _joined(card) != ""


def split_clue(typed: str) -> tuple[str, str]:
    """The word without a final full stop, and the digit or ∞ typed after it, if any.

    >>> split_clue("море, 2."), split_clue("море.")
    (('море', '2'), ('море', ''))
    """
    text = typed.strip().removesuffix(".")
    found = re.fullmatch(r"(\S+?)[.,:]?\s+(?:[-–—]\s+)?([0-9∞])", text)
    return (found[1], found[2]) if found else (text, "")


def check_clue(word: str, closed: Iterable[str]) -> str:
    """The clue as it will be shown, or Refused. `closed` holds the closed cards' words."""
    clue = unicodedata.normalize("NFC", _STRAY_JOINER.sub("", word.translate(_TIDY))).strip()
    if not clue:
        raise Refused(WordRefusal.CLUE_EMPTY)
    if len(clue) > MAX_WORD:
        raise Refused(WordRefusal.CLUE_TOO_LONG)
    if len(clue.split()) > 1:
        raise Refused(WordRefusal.CLUE_NOT_ONE_WORD)
    if not all(map(_is_letters, _JOINT.split(_plain_signs(clue)))):
        raise Refused(WordRefusal.CLUE_NOT_LETTERS)
    if any(spells(clue, card) for card in closed):
        raise Refused(WordRefusal.CLUE_ON_BOARD)
    return clue


@lru_cache(maxsize=4096)
def parts(entry: str) -> tuple[str, ...]:
    """Its words as a dictionary spells them. Latin lookalikes change only beside Cyrillic letters.

    >>> parts("Ну, погоди!"), parts("Cat’s-eye")
    (('ну', 'погоди'), ('cat', 'eye'))
    """
    plain = fold(entry) if _CYRILLIC.search(entry) else unicodedata.normalize("NFC", _unstressed(entry))
    return tuple(filter(None, _BETWEEN_WORDS.split(plain)))


def _plain_signs(text: str) -> str:
    return _TYPED_STRESS.sub("", text.translate(_TIDY)).translate(_ONE_APOSTROPHE)


def _unstressed(text: str) -> str:
    """In lower case and decomposed. Outside Cyrillic words an accent is part of the spelling."""
    letters = " ".join(unicodedata.normalize("NFKD", _plain_signs(text)).casefold().split())
    return _CYRILLIC_WORD.sub(lambda word: _STRESS.sub("", word[0]), letters)


@lru_cache(maxsize=4096)
def _joined(text: str) -> str:
    # The apostrophe stays: "we'll" is not "well".
    return "".join(sign for sign in fold(text) if sign == "'" or unicodedata.category(sign)[0] in "LMN")


def _is_letters(part: str) -> bool:
    """A letter, then letters and the marks that a script puts on them: the vowel signs of «नदी»."""
    return part[:1].isalpha() and all(
        sign.isalpha() or sign in _OWN_MARKS or unicodedata.category(sign) in ("Mn", "Mc") for sign in part
    )
