"""The moves of a match, the host's powers over it, and the refusals that only this game gives."""

from dataclasses import dataclass
from enum import auto
from typing import Annotated

from base.codec import Length
from base.errors import Reason
from base.game import PersonId
from engine.codenames.cards import CardIndex, Team
from engine.codenames.options import Timers
from engine.codenames.turns import Cards
from engine.words.cards import ClueNumber


class TeamRefusal(Reason):
    NO_CLUE_YET = auto()
    PAUSED = auto()
    ALREADY_OPEN = auto()
    SEATS_FIXED = auto()
    SAW_KEY = auto()


@dataclass(frozen=True)
class GiveClue:
    """A `number` of None is ∞."""

    word: Annotated[str, Length(0, 100)]
    number: ClueNumber
    meant: Cards = ()


@dataclass(frozen=True)
class SayClue:
    """The clue was spoken aloud."""

    number: ClueNumber
    meant: Cards = ()


@dataclass(frozen=True)
class Mark:
    card: CardIndex
    on: bool


@dataclass(frozen=True)
class Open:
    card: CardIndex


@dataclass(frozen=True)
class EndTurn:
    pass


@dataclass(frozen=True)
class Puzzled:
    """A computer operative does not know the clue. With no person beside it, the captain gives another."""


@dataclass(frozen=True)
class SetTimers:
    timers: Timers


@dataclass(frozen=True)
class SetPaused:
    paused: bool


@dataclass(frozen=True)
class SwapWord:
    """Before the first clue. The key is dealt again, so that the swap says nothing about it."""

    card: CardIndex


@dataclass(frozen=True)
class Appoint:
    """Replace a team's captain with one of its operatives, or with a spectator."""

    team: Team
    player: PersonId


@dataclass(frozen=True)
class CallBot:
    """As one more operative, or in the captain's place."""

    team: Team
    captain: bool = False


@dataclass(frozen=True)
class DropBot:
    bot: PersonId


@dataclass(frozen=True)
class Forfeit:
    """A team that is short of a player loses."""


Move = GiveClue | SayClue | Mark | Open | EndTurn | Puzzled
Power = SetTimers | SetPaused | SwapWord | Appoint | CallBot | DropBot | Forfeit
Action = Move | Power
