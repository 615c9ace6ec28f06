"""Released names that now live in `engine.words.lists`."""

from engine.words.lists import (
    MAX_BYTES,
    MAX_ENTRIES,
    MAX_LENGTH,
    MIN_WORDS,
    BadList,
    Dropped,
    Fault,
    Reading,
    Why,
    decode,
    parse,
    read,
    write,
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
