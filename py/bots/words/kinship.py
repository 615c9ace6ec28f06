"""Whether a clue is too much like a card. A captain has words to spare, so doubt counts as yes."""

import re
from functools import lru_cache

from bots.words.lexicon import Lexicon
from engine.words.compare import fold, shares_root

# Sounds that take turns within a root: друг, дружба, друзья; город, град; сон, сны; собрать, сбор.
_CLUSTERS = re.compile("(?<=[бпвмф])л$|(?<=ж)д$|(?<=с)[тк]$")
_LAST_CONSONANTS = str.maketrans("гздкцтхщш", "жжжчччссс")
_VOWELS = re.compile("[аеиоуыэюяьъй]")
_ENDING = re.compile("(?:[иыо]й|[аеиоуыяь]ть(?:ся)?|[аеиоуыэюяьй]+)$")
# Roots that change beyond those rules.
_FAMILIES = [
    re.compile(family)
    for family in (
        "^кот|^кош",
        "яйц|яич",
        "^пес$|^пс[аи]",
        "^пау[ктч]",
        "^за[йя][цчк]",
        "^л[еь]в",
        "^л[еь]д",
        "^ух[ао]|^уш|наушн",
        "^ов[еч]?[цч]",
        "^д[еи]т[еиея]|^детс",
    )
]

_SHORTEST_STEM = 3
_TELLING_START = 4


def akin(lexicon: Lexicon, clue: str, card: str) -> bool:
    if shares_root(clue, card):
        return True
    return any(_akin(lexicon, one, other) for one in _parts(clue) for other in _parts(card))


def _parts(entry: str) -> list[str]:
    return re.findall(r"[^\s-]+", fold(entry))


def _akin(lexicon: Lexicon, one: str, other: str) -> bool:
    if one[:_TELLING_START] == other[:_TELLING_START]:
        return True
    if any(family.search(one) and family.search(other) for family in _FAMILIES):
        return True
    ours, theirs = _stems(lexicon, one), _stems(lexicon, other)
    return (
        any(stem in other for stem in ours if len(stem) >= _SHORTEST_STEM)
        or any(stem in one for stem in theirs if len(stem) >= _SHORTEST_STEM)
        or not {*map(_skeleton, ours)}.isdisjoint(map(_skeleton, theirs))
    )


@lru_cache(maxsize=1024)
def _stems(lexicon: Lexicon, word: str) -> tuple[str, ...]:
    return (*lexicon.roots(word), _ENDING.sub("", word) or word)


@lru_cache(maxsize=1024)
def _skeleton(stem: str) -> str:
    """What stays the same through a root's alternations: its consonants, the last one by family."""
    consonants = _VOWELS.sub("", _CLUSTERS.sub("", stem))
    letters = consonants if len(consonants) > 1 else stem
    return letters[:-1] + letters[-1].translate(_LAST_CONSONANTS)
