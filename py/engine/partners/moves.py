"""What a player chooses before a game and does during it, and what they see."""

from dataclasses import dataclass
from enum import auto

from base.errors import Reason
from engine.partners.game import Allowance, Game, Meant
from engine.partners.keys import Key, Place, Side
from engine.partners.missions import Mission
from engine.words.cards import ClueNumber


class PartnerRefusal(Reason):
    CARD_SPENT = auto()
    GUESS_FIRST = auto()
    CLUE_FOR_TOO_FEW = auto()
    CLUE_NOT_SHORT = auto()


@dataclass(frozen=True)
class Options:
    """A mission has its own number of turns."""

    allowance: Allowance = 11
    mission: Mission | None = None


@dataclass(frozen=True)
class View:
    """`key` is that of the viewer's `side`, and `meant` has the cards that it counted, turn by turn."""

    game: Game
    side: Side | None = None
    key: Key | None = None
    meant: tuple[Meant, ...] = ()


@dataclass(frozen=True)
class GiveClue:
    """With no `word`, it was said aloud. The cards `meant` are shown only when the game is over."""

    word: str | None
    number: ClueNumber
    meant: Meant = ()


@dataclass(frozen=True)
class Mark:
    card: Place | None


@dataclass(frozen=True)
class Open:
    card: Place


@dataclass(frozen=True)
class EndTurn:
    pass


@dataclass(frozen=True)
class Puzzled:
    """A bot does not know the clue's word, or could not hear it, and asks for another."""


Move = GiveClue | Mark | Open | EndTurn | Puzzled
