"""The computer players of «Лжец», as the bot driver runs them."""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

from bots.liars_dice import Level, Master, choose
from engine.liars_dice import pace
from engine.liars_dice.bids import Move
from engine.liars_dice.played import CupsClosed, Seen

MASTER_FILE = "assets/bots/liars_dice.bin"
STAND_IN = Level.MEDIUM  # plays a person's move by the odds: no bluff in their name, and no download


@dataclass(frozen=True)
class DiceBot:
    master: Master | None = None

    def wait(self, view: Seen, who: str) -> float | None:
        match = view.played
        if match.mover != who or not isinstance(match.phase, CupsClosed):
            return None
        if match.phase.hurried:
            return 0.0
        shaking = 0.0 if match.phase.bids or match.phase.stand_in else pace.SHAKE_SECONDS
        return shaking + pace.THINK_SECONDS * (1 if match.people_in else pace.BOTS_ALONE)

    def needs(self, view: Seen) -> str | None:
        return MASTER_FILE if self.master is None and _level(view) is Level.MASTER else None

    def with_data(self, path: str, data: bytes) -> "DiceBot":
        return DiceBot(Master(data))

    def think(self, view: Seen, who: str, rng: Random) -> Generator[None, None, Move]:
        yield from ()  # a move takes one slice
        return choose(_level(view), view.by(who), rng, self.master)


def _level(view: Seen) -> Level:
    return STAND_IN if view.played.stand_in else Level(view.played.options.level)
