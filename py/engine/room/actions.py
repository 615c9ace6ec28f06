"""What anyone may ask of the room, whichever game is on. A game's options are an action too."""

from dataclasses import dataclass
from enum import auto
from functools import cache
from typing import Annotated, Any

from base.codec import Length
from base.errors import Reason
from base.game import AnyRules, PersonId, Team
from engine.room.room import MAX_NAME, GameName, Role
from engine.room.tasks import TaskAction
from engine.words.choice import WordChoice

MAX_DEALT = 400

Typed = Annotated[str, Length(0, MAX_NAME)]
Words = Annotated[tuple[Annotated[str, Length(1, 100)], ...], Length(0, MAX_DEALT)]


class RoomRefusal(Reason):
    TOO_FEW_PLAYERS = auto()
    TEAM_TOO_SMALL = auto()
    NO_FREE_SEAT = auto()
    ROOM_FULL = auto()
    CAPTAIN_TAKEN = auto()
    AGE_UNCONFIRMED = auto()
    TOO_FEW_WORDS = auto()
    NEXT_MATCH = auto()  # this game seats nobody once it has begun
    SAW_SECRET = auto()


@dataclass(frozen=True)
class AddPerson:
    """Someone with no phone, at the sender's device."""

    name: Typed = ""


@dataclass(frozen=True)
class AddBot:
    team: Team | None = None
    role: Role | None = None


@dataclass(frozen=True)
class Dismiss:
    """A bot, or someone who was added."""

    who: PersonId


@dataclass(frozen=True)
class Name:
    who: PersonId
    name: Typed


@dataclass(frozen=True)
class Watch:
    """During a match it gives up the seat."""

    who: PersonId


@dataclass(frozen=True)
class Sit:
    """Play, in this team or else by lot. During a match it seats a latecomer."""

    who: PersonId
    team: Team | None = None
    role: Role | None = None


@dataclass(frozen=True)
class DrawTeams:
    """By lot, or with each device's people kept together."""

    by_device: bool = False


@dataclass(frozen=True)
class ChooseGame:
    game: GameName


@dataclass(frozen=True)
class ChooseWords:
    words: WordChoice


@dataclass(frozen=True)
class ConfirmAge:
    """For everyone at the device. None takes the answer back: other people may be there now."""

    adult: bool | None


@dataclass(frozen=True)
class PlayForTasks:
    on: bool


@dataclass(frozen=True)
class SetTogether:
    on: bool


@dataclass(frozen=True)
class PassControls:
    """At a table that a display holds. While the leader is away, anyone may pass them to themselves."""

    member: PersonId


@dataclass(frozen=True)
class EndEvening:
    """Put the podium on every screen."""


@dataclass(frozen=True)
class PlayOn:
    """From the podium, with the score as it stands."""


@dataclass(frozen=True)
class NewEvening:
    """From the podium, with no score."""


@dataclass(frozen=True)
class Start:
    """From the lobby, or `again` in place of the match that is on. Bots make up the numbers."""

    words: Words = ()
    again: bool = False


@dataclass(frozen=True)
class End:
    """Back to the lobby. A match that is not over is not scored."""


@dataclass(frozen=True)
class Deal:
    """The words that the match has asked for."""

    words: Words


@dataclass(frozen=True)
class GoOn:
    """Without those who hold the match up, until they return or move."""


@dataclass(frozen=True)
class Back:
    who: PersonId


PeopleAction = AddPerson | AddBot | Dismiss | Name | Watch | Sit | DrawTeams
Setting = ChooseWords | PlayForTasks | SetTogether | PassControls | PlayOn | NewEvening
Lead = ChooseGame | Start | End | EndEvening | Deal | GoOn
RoomAction = PeopleAction | Setting | TaskAction | ConfirmAge | Lead | Back


@cache
def action_type(rules: AnyRules) -> Any:
    """All that may be sent while this game is on."""
    return RoomAction | rules.options.hint | rules.actions
