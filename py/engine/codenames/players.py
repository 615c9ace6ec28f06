"""Who is at the table, and in which seat."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated

from base.codec import Length
from engine.codenames.cards import Team

MIN_PLAYERS = 4
MAX_PLAYERS = 10
MIN_TEAM = 2

PlayerId = Annotated[str, Length(1, 128)]


class Role(Enum):
    UNDECIDED = "undecided"
    CAPTAIN = "captain"
    OPERATIVE = "operative"
    SPECTATOR = "spectator"
    DISPLAY = "display"


class Style(Enum):
    CAREFUL = "careful"
    BOLD = "bold"


@dataclass(frozen=True)
class Player:
    """A spectator with a `team` stood up during this game, and may return only to that team."""

    id: PlayerId
    role: Role = Role.UNDECIDED
    team: Team | None = None
    present: bool = True
    adult: bool | None = None  # None until they answer
    bot: Style | None = None
    joined: int = field(default=0, compare=False)  # the order in which a team's members came to it

    def __post_init__(self) -> None:
        if self.seated and self.team is None:
            raise ValueError("a seat belongs to a team")

    @property
    def seated(self) -> bool:
        return self.role in (Role.CAPTAIN, Role.OPERATIVE)

    def may_lead(self, team: Team) -> bool:
        """Whether the host may make them this team's captain during a game."""
        return self.role in (Role.OPERATIVE, Role.SPECTATOR) and self.team in (None, team)


Players = tuple[Player, ...]  # in order of arrival


@dataclass(frozen=True)
class Company:
    """What the table knows of its members; `members` is in order of arrival."""

    members: tuple[str, ...]
    present: frozenset[str]
    displays: frozenset[str]
    host: str


def find(players: Players, who: str | None) -> Player | None:
    return next((player for player in players if player.id == who), None)


def members(players: Players, team: Team) -> Players:
    return tuple(player for player in players if player.seated and player.team is team)


def by_seniority(players: Players, team: Team) -> Players:
    """The order in which a team's members become captain: people as they came to it, then bots."""
    return tuple(sorted(members(players, team), key=lambda player: (player.bot is not None, player.joined)))


def captain(players: Players, team: Team) -> Player | None:
    return next((player for player in members(players, team) if player.role is Role.CAPTAIN), None)


def short_team(players: Players) -> Team | None:
    return next((team for team in Team if len(members(players, team)) < MIN_TEAM), None)


def has_human_operative(players: Players, team: Team) -> bool:
    return any(p.role is Role.OPERATIVE and p.present and not p.bot for p in members(players, team))
