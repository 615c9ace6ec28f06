"""The record of play: clues, guesses and how each turn ended."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from base.codec import Length
from base.game import PersonId
from engine.codenames.cards import CardIndex, Team
from engine.words.cards import BOARD_SIZE, MAX_WORD, ClueNumber, Word

MAX_UNKNOWN = 5

Cards = Annotated[tuple[CardIndex, ...], Length(0, BOARD_SIZE)]


@dataclass(frozen=True)
class Clue:
    """An empty `word` was spoken aloud; a `number` of None is ∞. `meant` is as secret as the key."""

    word: Annotated[str, Length(0, MAX_WORD)]
    number: ClueNumber
    meant: Cards = ()


@dataclass(frozen=True)
class Guess:
    card: CardIndex
    by: PersonId


class Ending(Enum):
    MISSED = "missed"
    LIMIT = "limit"
    PASSED = "passed"
    EXPIRED = "expired"
    GAME_OVER = "game_over"


@dataclass(frozen=True)
class Turn:
    """`unknown` holds the latest clues of this turn that a computer operative did not know."""

    team: Team
    clue: Clue | None = None
    guesses: Annotated[tuple[Guess, ...], Length(0, BOARD_SIZE)] = ()
    ending: Ending | None = None
    unknown: Annotated[tuple[Word, ...], Length(0, MAX_UNKNOWN)] = ()

    @property
    def guesses_left(self) -> int | None:
        """None when there is no limit, or no clue yet."""
        return self.clue.number + 1 - len(self.guesses) if self.clue and self.clue.number else None


@dataclass(frozen=True)
class Marker:
    """An operative's finger on a card."""

    card: CardIndex
    by: PersonId


class Pause(Enum):
    HOST = "host"
    IDLE = "idle"
    NEW_CAPTAIN = "new_captain"
    SHORT_TEAM = "short_team"
