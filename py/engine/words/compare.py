"""Comparing words, and which of them may be a clue."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from base.errors import Refused
from engine.words.cards import MAX_WORD
from engine.words.roots import related

_STRESS = "\u0300\u0301\u0340\u0341\u00b4\u02ca"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u2e3a\u2e3b\ufe58\ufe63\uff0d"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_TIDY = str.maketrans(_DASHES, "-" * len(_DASHES), _INVISIBLE)
_UNSTRESSED = str.maketrans("", "", _STRESS)
# Both cases of a letter must go the same way, so b goes to в because B looks like В.
_LOOKALIKES = str.maketrans("abcehkmoptxy", "авсенкмортху")


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The form in which words are compared; not for showing.

    >>> fold(" Ё\u0301лка")
    'елка'
    """
    letters = unicodedata.normalize("NFKD", word.translate(_TIDY).translate(_UNSTRESSED)).casefold()
    plain = letters.translate(_UNSTRESSED).translate(_LOOKALIKES).replace("е\u0308", "е")
    return " ".join(unicodedata.normalize("NFC", plain).split())


def same_word(a: str, b: str) -> bool:
    """Ignores case, ё/е, stress, the kind of dash and Latin lookalikes. й and и differ."""
    return fold(a) == fold(b)


def check_clue(word: str, closed: Iterable[str]) -> str:
    """The clue as it will be shown, or Refused. `closed` holds the closed cards' words."""
    clue = unicodedata.normalize("NFC", word.translate(_TIDY)).strip()
    if not clue:
        raise Refused("clue_empty")
    if len(clue) > MAX_WORD:
        raise Refused("clue_too_long")
    if len(clue.split()) > 1:
        raise Refused("clue_not_one_word")
    if not all(part.isalpha() for part in clue.translate(_UNSTRESSED).split("-")):
        raise Refused("clue_not_letters")
    if any(same_word(clue, card) for card in closed):
        raise Refused("clue_on_board")
    return clue


def shares_root(clue: str, card: str) -> bool:
    """A guess from spelling alone, good for a warning and no more.

    >>> shares_root("котёнок", "кот"), shares_root("который", "кот")
    (True, False)
    """
    return any(related(one, other) for one in _parts(clue) for other in _parts(card))


def _parts(entry: str) -> list[str]:
    # Roots are found in each word's own alphabet, so lookalikes stay as they are.
    plain = entry.translate(_TIDY).translate(_UNSTRESSED).casefold().replace("ё", "е")
    return [part for part in re.split(r"[\s-]+", plain) if len(part) > 1]
