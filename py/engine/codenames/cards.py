"""Teams, card colours and the shape of the board."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from base.codec import Between, Length
from engine.words.cards import BOARD_SIZE, Word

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

    @property
    def number(self) -> int:
        """As the room knows it."""
        return int(self is Team.BLUE)


@dataclass(frozen=True)
class Card:
    """`colour` is None for a closed card, unless the viewer has the key."""

    word: Word
    colour: Colour | None
    opened: bool = False

    def __post_init__(self) -> None:
        if self.opened and self.colour is None:
            raise ValueError("an opened card shows its colour")


Board = Annotated[tuple[Card, ...], Length(BOARD_SIZE, BOARD_SIZE)]


def colours(starter: Team) -> list[Colour]:
    """The 25 colours of a key, not yet shuffled."""
    agents = [starter.colour] * STARTING_AGENTS + [starter.other.colour] * SECOND_AGENTS
    return [*agents, *[Colour.NEUTRAL] * NEUTRALS, Colour.ASSASSIN]
