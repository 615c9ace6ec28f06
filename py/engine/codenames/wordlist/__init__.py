"""Released names that now live in `engine.words.lists`."""

from engine.words.lists import decode, parse, read, write
from engine.words.lists.reading import (
    MAX_BYTES,
    MAX_ENTRIES,
    MAX_LENGTH,
    MIN_WORDS,
    BadList,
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
    "Dropped",
    "Fault",
    "Reading",
    "Why",
    "decode",
    "parse",
    "read",
    "write",
]
