"""Likeness of spelling. It is good for a warning or an offer, and never for a refusal or a point."""

from engine.words.compare import parts
from engine.words.dictionaries import same_form

LONG_WORD = 5
_TELLING = 4  # This many letters in a row are hardly an accident.


def looks_alike(a: str, b: str) -> bool:
    """Whether a word of one holds a word of the other, all but its last letter or so."""
    return any(_holds(x, y) or _holds(y, x) for x in parts(a) for y in parts(b))


def near_miss(guess: str, word: str) -> bool:
    """Whether a wrong guess is a long word with one letter changed, lost, added or swapped with the next."""
    ours, theirs = "".join(parts(guess)), "".join(parts(word))
    if len(theirs) < LONG_WORD or same_form(guess, word):
        return False
    agreed = next((n for n, letter in enumerate(ours) if letter != theirs[n : n + 1]), len(ours))
    x, y = ours[agreed:], theirs[agreed:]
    return x[1:] in (y, y[1:]) or x == y[1:] or x == y[1::-1] + y[2:]


def _holds(word: str, other: str) -> bool:
    return len(other) >= _TELLING and other[: max(_TELLING, len(other) - 1)] in word
