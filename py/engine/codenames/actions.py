"""Everything a player can ask for."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Length
from engine.codenames.cards import BOARD_SIZE, CardIndex, Team, Word
from engine.codenames.players import PlayerId, Style
from engine.codenames.settings import Timers
from engine.codenames.turns import Cards, Number
from engine.words.choice import ChooseWords as ChooseWords
from engine.words.choice import ConfirmAge as ConfirmAge


@dataclass(frozen=True)
class Sit:
    team: Team
    captain: bool = False


@dataclass(frozen=True)
class Watch:
    """Give up a seat, or decline one."""


@dataclass(frozen=True)
class Undecide:
    """Leave the choice of team to chance."""


@dataclass(frozen=True)
class Relieve:
    """Take a computer player's place."""

    bot: PlayerId


@dataclass(frozen=True)
class Shuffle:
    pass


@dataclass(frozen=True)
class AllowSpokenClues:
    on: bool


@dataclass(frozen=True)
class SetTimers:
    timers: Timers


@dataclass(frozen=True)
class AddBot:
    """During a game, a computer captain replaces the team's present one."""

    team: Team
    captain: bool
    style: Style


@dataclass(frozen=True)
class RemoveBot:
    bot: PlayerId


@dataclass(frozen=True)
class Start:
    """The host's device draws the words, since it has the packs and lists; the rules deal the key."""

    words: Annotated[tuple[Word, ...], Length(BOARD_SIZE, BOARD_SIZE)]


@dataclass(frozen=True)
class Rematch:
    """Deal again at once, with the same teams and each team's next captain."""

    words: Annotated[tuple[Word, ...], Length(BOARD_SIZE, BOARD_SIZE)]


@dataclass(frozen=True)
class SwapWord:
    """Before the first clue. The key is dealt again, so that the swap says nothing about it."""

    card: CardIndex
    word: Word


@dataclass(frozen=True)
class Place:
    """The host moves someone in the lobby: to a seat, or with None to the spectators."""

    player: PlayerId
    seat: Sit | None


@dataclass(frozen=True)
class FillWithBots:
    pass


@dataclass(frozen=True)
class SetPaused:
    paused: bool


@dataclass(frozen=True)
class Appoint:
    """Replace a team's captain with one of its operatives, or with a spectator."""

    team: Team
    player: PlayerId


@dataclass(frozen=True)
class Abandon:
    """End the game with no winner."""


@dataclass(frozen=True)
class NewGame:
    pass


@dataclass(frozen=True)
class GiveClue:
    """A `number` of None is ∞."""

    word: Annotated[str, Length(0, 100)]
    number: Number | None
    meant: Cards = ()


@dataclass(frozen=True)
class SayClue:
    """The clue was spoken aloud."""

    number: Number | None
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


SeatAction = Sit | Watch | Undecide | Relieve | Shuffle | AddBot | RemoveBot | Appoint | Place | FillWithBots
Move = GiveClue | SayClue | Mark | Open | EndTurn | Puzzled
Setting = ChooseWords | SetTimers | AllowSpokenClues
Action = SeatAction | Move | Setting | ConfirmAge | Start | Rematch | SwapWord | SetPaused | Abandon | NewGame
