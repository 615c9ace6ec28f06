"""The computer players of «Лжец», as the bot driver runs them."""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

from bots.liars_dice import Level, Master, choose
from engine.liars_dice import pace
from engine.liars_dice.bids import Move
from engine.liars_dice.room import CupsClosed, RoomView

MASTER_FILE = "assets/bots/liars_dice.bin"
STAND_IN = Level.MEDIUM  # plays a person's move by the odds: no bluff in their name, and no download


@dataclass(frozen=True)
class DiceBot:
    master: Master | None = None

    def wait(self, view: RoomView) -> float | None:
        match = view.room.match
        if match is None or match.mover != view.you or not isinstance(match.phase, CupsClosed):
            return None
        if match.phase.hurried:
            return 0.0
        shaking = 0.0 if match.phase.bids or match.phase.stand_in else pace.SHAKE_SECONDS
        return shaking + pace.THINK_SECONDS * (1 if match.people_in else pace.BOTS_ALONE)

    def needs(self, view: RoomView) -> str | None:
        return MASTER_FILE if self.master is None and _level(view) is Level.MASTER else None

    def with_data(self, path: str, data: bytes) -> "DiceBot":
        return DiceBot(Master(data))

    def think(self, view: RoomView, rng: Random) -> Generator[None, None, Move | None]:
        yield from ()  # a move takes one slice
        return choose(_level(view), view.table, rng, self.master) if view.table else None


def _level(view: RoomView) -> Level:
    match = view.room.match
    return Level(match.settings.level) if match and not match.stand_in else STAND_IN
