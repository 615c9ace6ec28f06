"""Why a word game may refuse a clue or a board."""

from enum import auto

from base.errors import Reason


class WordRefusal(Reason):
    CLUE_EMPTY = auto()
    CLUE_TOO_LONG = auto()
    CLUE_NOT_ONE_WORD = auto()
    CLUE_NOT_LETTERS = auto()
    CLUE_ON_BOARD = auto()
    CLUE_NUMBER = auto()
    TOO_FEW_WORDS = auto()
    NO_DICTIONARY = auto()
    BAD_WORDS = auto()
