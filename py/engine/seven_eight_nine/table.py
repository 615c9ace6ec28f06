"""A game with who plays it, seat by seat, and its options."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Between
from base.game import PersonId
from engine.seven_eight_nine.game import DEFAULT_ROUNDS, MAX_ROUNDS, Game


@dataclass(frozen=True)
class Options:
    rounds: Annotated[int, Between(1, MAX_ROUNDS)] = DEFAULT_ROUNDS


@dataclass(frozen=True)
class Table:
    ids: tuple[PersonId, ...]
    game: Game

    def __post_init__(self) -> None:
        if len(set(self.ids)) != self.game.players:
            raise ValueError("every player needs a seat")
