"""What a device remembers of the words, across all word games."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Between
from base.saves import Format, unite
from engine.words.cards import BOARD_SIZE


@dataclass(frozen=True)
class KeyMarks:
    """`board` is a checksum of the key's link, so that the next board starts unmarked."""

    board: int
    opened: frozenset[int] = frozenset()


# Folded, oldest first. Guests keep it too, so that any of them can deal fresh words as host.
USED_WORDS = Format[tuple[str, ...]]("code-used-words", tuple[str, ...], merge=unite, journaled=True)
# How many cards of a board come from own lists, when they are mixed with packs.
OWN_SHARE = Format[int]("own-share", Annotated[int, Between(1, BOARD_SIZE)])
KEY_MARKS = Format[KeyMarks]("code-key-marks", KeyMarks)
