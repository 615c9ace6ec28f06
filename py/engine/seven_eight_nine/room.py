"""«Семь-восемь-девять» from lobby to lobby: its state and its actions. Nothing in it is secret."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from base.codec import Between
from engine.seating import Limits, PlayerId, SeatAction, Seating
from engine.seven_eight_nine import game as games
from engine.seven_eight_nine.game import (
    DEFAULT_ROUNDS,
    MAX_PLAYERS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    Game,
    Over,
    Roll,
)
from engine.tasks import Dealt, TaskAction, Tasks

LIMITS = Limits(MIN_PLAYERS, MAX_PLAYERS)

Rounds = Annotated[int, Between(1, MAX_ROUNDS)]
Place = Annotated[int, Between(0, MAX_PLAYERS - 1)]


@dataclass(frozen=True)
class Played:
    """A game with who played it, seat by seat."""

    ids: tuple[PlayerId, ...]
    game: Game
    dealt: tuple[Dealt, ...] = ()

    def __post_init__(self) -> None:
        if len(set(self.ids)) != self.game.players:
            raise ValueError("every player needs a seat")

    @cached_property
    def table(self) -> games.View:
        return games.view(self.game)

    @property
    def owed(self) -> dict[str, int]:
        """Empty until it is over."""
        phase = self.table.phase
        return dict(zip(self.ids, phase.owed, strict=True)) if isinstance(phase, Over) else {}

    @property
    def roller(self) -> str | None:
        phase = self.table.phase
        return None if isinstance(phase, Over) else self.ids[phase.turn]


@dataclass(frozen=True)
class Room:
    """With no `game`, everyone is in the lobby. `starter` is the seat that starts the next one."""

    rounds: Rounds = DEFAULT_ROUNDS
    tasks: Tasks = Tasks()
    seating: Seating = Seating()
    game: Game | None = None
    starter: Place = 0
    previous: Played | None = None  # the last finished game before this one
    step: int = 0

    def __post_init__(self) -> None:
        if len(set(self.seating.ids)) != (self.game.players if self.game else 0):
            raise ValueError("the seats are not the game's")

    @cached_property
    def current(self) -> Played | None:
        return Played(self.seating.ids, self.game, self.tasks.dealt) if self.game else None

    def may_roll(self, who: str) -> bool:
        """The host may roll for someone who is absent."""
        roller = self.current.roller if self.current else None
        return who == roller or (who == self.seating.members.host and roller in self.seating.absent)


@dataclass(frozen=True)
class View:
    you: str
    room: Room


@dataclass(frozen=True)
class SetRounds:
    rounds: Rounds


@dataclass(frozen=True)
class Start:
    """From the lobby, or from a result as a rematch. `starter` overrides the room's."""

    starter: Place | None = None


@dataclass(frozen=True)
class NewGame:
    """Back to the lobby."""


Action = Roll | SetRounds | Start | NewGame | SeatAction | TaskAction
