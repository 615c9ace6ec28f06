"""Which of the game's dialogs is open."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.codenames.cards import Team


class Sheet(Enum):
    MENU = auto()
    RULES = auto()
    RECAP = auto()


@dataclass(frozen=True)
class BotFor:
    team: Team


@dataclass(frozen=True)
class CaptainFor:
    team: Team


AnySheet = Sheet | BotFor | CaptainFor


@dataclass(frozen=True)
class Show:
    sheet: AnySheet | None


CLOSE = Show(None)
