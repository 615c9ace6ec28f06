"""A seat, and how many of them there are."""

from dataclasses import dataclass

from base.game import PersonId
from engine.codenames.cards import Team
from engine.codenames.options import Style

MAX_PLAYERS = 10
MIN_TEAM = 2


@dataclass(frozen=True)
class Player:
    id: PersonId
    team: Team
    captain: bool = False
    bot: Style | None = None
