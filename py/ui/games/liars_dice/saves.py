"""What the game keeps: the last set-up, the match against the computer, and the one passed round."""

from dataclasses import dataclass
from typing import Annotated, Any

from base.codec import Between
from base.saves import Format, by_field
from bots.liars_dice import Level
from engine.room.released import first_saved_game
from ui.core.screen import Context
from ui.play import company

MAX_OPPONENTS = 3
PERSON = "person-0"


@dataclass(frozen=True)
class SetUp:
    opponents: Annotated[int, Between(1, MAX_OPPONENTS)] = 2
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
