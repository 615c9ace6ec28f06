"""The size of a word, of a board and of a clue's number."""

from typing import Annotated

from base.codec import Between, Length

BOARD_SIZE = 25
MAX_WORD = 30
MAX_NUMBER = 9

Word = Annotated[str, Length(1, MAX_WORD)]
ClueNumber = Annotated[int, Between(0, MAX_NUMBER)] | None  # None is ∞
