"""What the game keeps: the coach's switch, the match against the computer, and the one passed round."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from base.codec import Between
from base.saves import Format, by_field
from bots.liars_dice import Level
from engine.room.released import first_saved_game
from ui.core.effects import Save
from ui.core.screen import Context
from ui.play import company

PERSON = "person-0"


@dataclass(frozen=True)
class SetUp:
    """All but `coach` was set by an earlier release, and sets the first lobby."""

    opponents: Annotated[int, Between(1, 3)] = 2
    level: Level = Level.MEDIUM
    party: bool = False
    coach: bool = False


def _hand_to_the_authority(old: Any) -> Any:
    """Version 1 was a level and a match. The rules' own format reads those, cups and all."""
    return {"people": {PERSON: ""}, "game": first_saved_game("liars_dice", {**old, "person": PERSON})}


SET_UP = Format[SetUp]("liar-set-up", SetUp, combine=by_field)
SOLO = company.match_format("liar-match", _hand_to_the_authority, company.share_the_room)
PASS_ROUND = company.match_format("liar-pass-round", company.share_the_room)


def last_set_up(ctx: Context) -> SetUp:
    return ctx.load(SET_UP) or SetUp()


def toggle_coach(ctx: Context) -> Save[SetUp]:
    return Save(SET_UP, replace(last_set_up(ctx), coach=not last_set_up(ctx).coach))
