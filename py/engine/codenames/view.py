"""What one person may know and do. Screens, computer players and guests get nothing else."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from base.codec import Between, Length
from engine.codenames.actions import Sit
from engine.codenames.cards import BOARD_SIZE, Colour, Team, Word
from engine.codenames.players import Player, PlayerId, Players
from engine.codenames.settings import Settings
from engine.codenames.turns import Marker, Pause, Turn


class Permit(Enum):
    WATCH = "watch"
    UNDECIDE = "undecide"
    CONFIRM_AGE = "confirm_age"
    SET_UP = "set_up"  # shuffle, choose words
    SET_TIMERS = "set_timers"
    SEAT_BOTS = "seat_bots"
    START = "start"
    PAUSE = "pause"
    RESUME = "resume"
    APPOINT = "appoint"
    ABANDON = "abandon"
    NEW_GAME = "new_game"
    GIVE_CLUE = "give_clue"
    SAY_CLUE = "say_clue"
    MARK = "mark"
    OPEN = "open"
    END_TURN = "end_turn"
    PUZZLE = "puzzle"
    REMATCH = "rematch"
    SWAP_WORD = "swap_word"


@dataclass(frozen=True)
class Card:
    """`colour` is None for a closed card, unless the viewer has the key."""

    word: Word
    colour: Colour | None
    opened: bool

    def __post_init__(self) -> None:
        if self.opened and self.colour is None:
            raise ValueError("an opened card shows its colour")


Board = Annotated[tuple[Card, ...], Length(BOARD_SIZE, BOARD_SIZE)]


@dataclass(frozen=True)
class Lobby:
    """`obstacle` is the reason why the game cannot start yet."""

    obstacle: Annotated[str, Length(1, 40)] | None


@dataclass(frozen=True)
class AgeGate:
    """An 18+ board is on the table, and the viewer has not confirmed their age."""


@dataclass(frozen=True)
class Playing:
    cards: Board
    past: tuple[Turn, ...]
    turn: Turn
    red_left: int
    blue_left: int
    markers: tuple[Marker, ...]
    pause: Pause | None
    time_left: Annotated[float, Between(0, 3600)] | None
    ticking: bool
    idle_turns: int
    keyholders: frozenset[PlayerId]
    departed: tuple[Player, ...] = ()

    def agents_left(self, team: Team) -> int:
        return self.red_left if team is Team.RED else self.blue_left

    @property
    def closed_words(self) -> list[str]:
        return [card.word for card in self.cards if not card.opened]


@dataclass(frozen=True)
class Over:
    cards: Board
    past: Annotated[tuple[Turn, ...], Length(1, 10_000)]
    winner: Team | None

    def agents_left(self, team: Team) -> int:
        return sum(card.colour is team.colour and not card.opened for card in self.cards)

    @property
    def assassinated(self) -> bool:
        return any(card.colour is Colour.ASSASSIN and card.opened for card in self.cards)


@dataclass(frozen=True)
class View:
    """`step` rises with every move. `seats` may be taken, and `relievable` bots replaced, by the viewer."""

    step: int
    you: Player
    host: str
    players: Players
    settings: Settings
    stage: Lobby | AgeGate | Playing | Over
    may: frozenset[Permit]
    seats: tuple[Sit, ...]
    relievable: tuple[PlayerId, ...]

    @property
    def has_bots(self) -> bool:
        return any(player.bot for player in self.players)
