"""Which of the game's dialogs is open."""

from dataclasses import dataclass
from enum import Enum, auto


class Sheet(Enum):
    MENU = auto()
    RULES = auto()
    RECAP = auto()
    WORDS = auto()
    RED_BOT = auto()
    BLUE_BOT = auto()
    RED_CAPTAIN = auto()
    BLUE_CAPTAIN = auto()


@dataclass(frozen=True)
class Show:
    sheet: Sheet | None


CLOSE = Show(None)
