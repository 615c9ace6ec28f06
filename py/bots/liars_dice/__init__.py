"""The computer players of «Лжец»: a player's view in, a move out.

`odds` has the exact chances, `coach` the advice and the review of a match,
and `observations` a player's habits.
"""

from enum import Enum
from random import Random

from bots.liars_dice import levels
from bots.liars_dice.master import Master
from bots.liars_dice.position import Mix, Position, as_move, draw
from engine.liars_dice.bids import Move
from engine.liars_dice.table import View

__all__ = ["Level", "Master", "choose", "strategy"]


class Level(Enum):
    """Weakest first. The values are stored in saves."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


_PLAIN = {Level.EASY: levels.easy, Level.MEDIUM: levels.medium, Level.HARD: levels.hard}


def strategy(level: Level, position: Position, master: Master | None = None) -> Mix:
    """How often `level` makes each move in `position`, knowing nothing of the earlier rounds."""
    if level is not Level.MASTER:
        return _PLAIN[level](position)
    if master is None:
        raise ValueError("the master's level needs a Master")
    return master.strategy(*position)


def choose(level: Level, view: View, rng: Random, master: Master | None = None) -> Move:
    """The move of the seat that `view` belongs to, whose turn it must be.

    The master adapts it to what `view.rounds` shows of the other players.
    """
    if level is Level.MASTER and master is not None:
        return as_move(draw(master.adapted(view), rng))
    return as_move(draw(strategy(level, Position.of(view), master), rng))
