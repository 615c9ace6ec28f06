"""Guessing: which words a clue means, and which one word several hints describe."""

import math
from collections.abc import Generator, Iterable, Sequence

from bots.words.lexicon import Entry, Lexicon
from bots.words.typos import understand
from engine.words.dictionaries import same_root

DOUBT = 0.07  # A card is meant with odds of exp(fit / DOUBT).
UNSEEN_FIT = 0.3  # A clue may rest on a tie that the lexicon lacks; that is as likely as a tie this close.

ENDLESS = 3  # How many cards a clue with ∞ is taken to mean.
CLEAR_FIT = 0.3  # A card found later, and this close to a clue, was one of its cards.
FADING = 0.85  # The trust in an earlier clue, which has already been misread once.
HINT_DOUBT = 0.1
PLAIN_HINT = 0.8  # One perfect hint does not outweigh two good ones.
STRAY_HINT = 0.1  # And one that fits worse than this counts no further against a word.
_WORDS_PER_SLICE = 150
_GUESSES = 10


def chances(lexicon: Lexicon, clue: Entry, words: Iterable[str], count: int) -> dict[str, float]:
    """Each word's chance of being among the `count` that a clue means, likeliest first.

    The odds are scaled until the chances add up to `count`, less a share for ties that the lexicon lacks.
    """
    fits = {word: card.fit(clue) if (card := lexicon.find(word)) else 0 for word in words}
    odds = {word: math.exp(fits[word] / DOUBT) for word in sorted(fits, key=lambda word: -fits[word])}
    rivals = [*odds.values(), *[math.exp(UNSEEN_FIT / DOUBT)] * (count + 1)]
    low, high = -40.0, 10.0
    for _ in range(14):
        middle = (low + high) / 2
        scale = math.exp(-middle)
        if sum(value / (value + scale) for value in rivals) < count:
            low = middle
        else:
            high = middle
    return {word: value / (value + scale) for word, value in odds.items()}


def guess_word(
    lexicon: Lexicon, hints: Sequence[str], words: Sequence[str]
) -> Generator[None, None, dict[str, float]]:
    """Up to ten of `words` that the hints together describe, each with its chance, likeliest first.

    Empty when no hint is understood. A word that shares a root with a hint is not the answer.
    """
    known = [entry for entry in map(lexicon.find, hints) if entry]
    suspects = yield from _suspects(lexicon, known, words)
    for hint in hints:
        if not lexicon.knows(hint):
            yield
            known += filter(None, [understand(lexicon, hint, suspects[: _WORDS_PER_SLICE * 2])])
    if not known:
        return {}

    odds = {}
    for count, word in enumerate(suspects):
        if count % _WORDS_PER_SLICE == 0:
            yield
        if card := lexicon.find(word):
            fits = map(card.fit, known)
            odds[word] = math.exp(sum(min(max(fit, STRAY_HINT), PLAIN_HINT) for fit in fits) / HINT_DOUBT)
    for word in sorted(odds, key=lambda word: -odds[word])[: 2 * _GUESSES]:
        if any(same_root(hint, word) for hint in hints):
            del odds[word]
    total = sum(odds.values())
    return {word: odds[word] / total for word in sorted(odds, key=lambda word: -odds[word])[:_GUESSES]}


def _suspects(lexicon: Lexicon, hints: list[Entry], words: Sequence[str]) -> Generator[None, None, list[str]]:
    """Weighing thousands of words is slow, so a card must have a link to a hint, if any has."""
    suspects = []
    for count, word in enumerate(words):
        if count % _WORDS_PER_SLICE == 0:
            yield
        if lexicon.may_fit(word, hints):
            suspects.append(word)
    return suspects if len(suspects) >= _GUESSES else list(words)
