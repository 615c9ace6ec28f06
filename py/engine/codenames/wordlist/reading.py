"""Released names that now live in `engine.words.lists.reading`."""

from engine.words.lists.reading import (
    MAX_BYTES,
    MAX_ENTRIES,
    MAX_LENGTH,
    MIN_WORDS,
    BadList,
    Cell,
    Dropped,
    Fault,
    Reading,
    Why,
)

__all__ = [
    "MAX_BYTES",
    "MAX_ENTRIES",
    "MAX_LENGTH",
    "MIN_WORDS",
    "BadList",
    "Cell",
    "Dropped",
    "Fault",
    "Reading",
    "Why",
]
