"""Which of the game's dialogs is open."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.codenames.cards import Team


class Sheet(Enum):
    MENU = auto()
    RULES = auto()
    RECAP = auto()
    SWAP = auto()
    PREVIOUS = auto()


@dataclass(frozen=True)
class BotFor:
    team: Team


@dataclass(frozen=True)
class CaptainFor:
    team: Team


@dataclass(frozen=True)
class PlaceFor:
    player: str


AnySheet = Sheet | BotFor | CaptainFor | PlaceFor


@dataclass(frozen=True)
class Show:
    sheet: AnySheet | None


CLOSE = Show(None)
