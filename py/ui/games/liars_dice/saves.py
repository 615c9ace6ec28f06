"""What the game keeps: the last set-up and the match itself."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from base.codec import Between
from base.saves import Format
from bots.liars_dice import Level
from engine.liars_dice import match as rules
from engine.liars_dice.match import Match
from engine.liars_dice.table import View
from ui.core.screen import Context
from ui.games.liars_dice.texts import YOU

MAX_OPPONENTS = 3


@dataclass(frozen=True)
class SetUp:
    opponents: Annotated[int, Between(1, MAX_OPPONENTS)] = 2
    level: Level = Level.MEDIUM
    party: bool = False
    coach: bool = False


@dataclass(frozen=True)
class Sitting:
    level: Level
    match: Match

    @cached_property
    def seen(self) -> View:
        """The match as the person sees it."""
        return rules.view(self.match, YOU)

    @property
    def running(self) -> bool:
        """Whether the person's place is still to be decided."""
        return YOU not in self.seen.places


SET_UP = Format[SetUp]("liar-set-up", SetUp)
SITTING = Format[Sitting]("liar-match", Sitting)


def last_set_up(ctx: Context) -> SetUp:
    return ctx.load(SET_UP) or SetUp()
