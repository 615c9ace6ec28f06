"""The size of a word and of a board."""

from typing import Annotated

from base.codec import Length

BOARD_SIZE = 25
MAX_WORD = 30

Word = Annotated[str, Length(1, MAX_WORD)]
