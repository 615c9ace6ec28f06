"""Teams, card colours and the shape of the board."""

from enum import Enum
from typing import Annotated

from base.codec import Between
from engine.words.cards import BOARD_SIZE as BOARD_SIZE
from engine.words.cards import MAX_WORD as MAX_WORD
from engine.words.cards import Word as Word

STARTING_AGENTS = 9
SECOND_AGENTS = 8
NEUTRALS = 7

CardIndex = Annotated[int, Between(0, BOARD_SIZE - 1)]


class Colour(Enum):
    RED = "red"
    BLUE = "blue"
    NEUTRAL = "neutral"
    ASSASSIN = "assassin"


class Team(Enum):
    RED = "red"
    BLUE = "blue"

    @property
    def other(self) -> "Team":
        return Team.BLUE if self is Team.RED else Team.RED

    @property
    def colour(self) -> Colour:
        return Colour.RED if self is Team.RED else Colour.BLUE


def colours(starter: Team) -> list[Colour]:
    """The 25 colours of a key, not yet shuffled."""
    agents = [starter.colour] * STARTING_AGENTS + [starter.other.colour] * SECOND_AGENTS
    return [*agents, *[Colour.NEUTRAL] * NEUTRALS, Colour.ASSASSIN]
