"""Whether a clue is too much like a card."""

from engine.words.dictionaries import same_root
from engine.words.likeness import looks_alike


def akin(clue: str, card: str) -> bool:
    """A bot has words to spare, so it leaves alone whatever a person would be warned of."""
    return looks_alike(clue, card) or same_root(clue, card)
