"""The contract that every game meets: one match, with no lobby and no last result.

`O` is a game's options, `S` its secret state, `V` one person's view, and `A` an action.
"""

from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass, field
from enum import auto
from functools import cached_property, lru_cache
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, Protocol, Self, TypeVar

from base.codec import Between, Length
from base.env import Env
from base.errors import Reason, Refused
from base.saves import Format

if TYPE_CHECKING:
    from typing_extensions import TypeForm


class Action(Protocol):
    """Something that a player asks of the rules: always a frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]


O = TypeVar("O", bound=Action)  # noqa: E741
S = TypeVar("S")
V = TypeVar("V")
A = TypeVar("A", bound=Action)
V_contra = TypeVar("V_contra", contravariant=True)
A_co = TypeVar("A_co", bound=Action, covariant=True)

MAX_PEOPLE = 20
MAX_TEAMS = 6
PUBLIC = ""  # the viewer who may know no secret
HOST = "host"  # the mover when the host uses a power of theirs, with a seat or without
_BOT_PREFIX = "bot-"

PersonId = Annotated[str, Length(1, 128)]
ParcelId = Annotated[str, Length(16, 16)]
Team = Annotated[int, Between(0, MAX_TEAMS - 1)]
# What a takeover saves: all of it; all but the open round, which is played again; or only the room.
Kept = Literal["game", "round", "lobby"]


class Refusal(Reason):
    """Those that any game may give."""

    NOT_NOW = auto()
    NOT_HOST = auto()
    NOT_YOUR_MOVE = auto()
    STALE = auto()


def require(condition: object, reason: Reason = Refusal.NOT_NOW) -> None:
    if not condition:
        raise Refused(reason)


@dataclass(frozen=True)
class Seats:
    """Who a match takes. Bots join it `"always"`, only to `"fill"` it up, or `"never"`."""

    least: int
    most: int
    bots: Literal["never", "fill", "always"] = "never"
    filled: int = 0  # how many play once bots have filled it up, if that is more than `least`
    teams: int = 0
    team_size: int = 1  # at least
    captains: bool = False


@dataclass(frozen=True)
class Seat:
    id: PersonId
    team: Team | None = None
    captain: bool = False


@dataclass(frozen=True)
class Source:
    """Where a match's words come from, which a bot may know as well as a person does."""

    packs: frozenset[str] = frozenset()
    levels: frozenset[int] = frozenset()
    own: bool = False  # from the players' own lists too


@dataclass(frozen=True)
class Lineup:
    """A team's members stand in the order in which they came to it. `first` is the seat that starts."""

    seats: tuple[Seat, ...]
    first: int = 0
    source: Source = Source()
    sharing: int = 1  # the most players at any one device, who cannot all use it at once

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(seat.id for seat in self.seats)

    @property
    def in_turn(self) -> tuple[str, ...]:
        """Round the circle from whoever starts."""
        return self.ids[self.first :] + self.ids[: self.first]


@dataclass(frozen=True)
class Deck:
    """The words that a match starts with: `size` of them, or all there are, down to `least`."""

    size: int
    least: int
    pack: str = ""  # the game's own, such as "gestures", in place of the room's packs
    wide: bool = False  # every family pack, until somebody chooses
    level: Literal[1, 2, 3] | None = None  # in place of the room's levels


@dataclass(frozen=True)
class Standing:
    """All that the room, the shell and the call know of a match. Every view gives the same one."""

    seats: tuple[Seat, ...] = ()  # bots too, but nobody who has left
    position: object = None  # when it changes, a move made while looking at the old one is stale
    awaited: frozenset[str] = frozenset()  # whose move it is
    anyone: bool = False  # one of them moves for all
    private: bool = False  # the move is made looking at a secret
    secrets: Mapping[str, str] = field(default_factory=dict)  # by person; those who share one share its name
    tied: Mapping[str, int] = field(default_factory=dict)  # to a team, those who have stood up from it
    stand_ins: frozenset[str] = frozenset()  # people for whom a bot is to move
    may_not_chat: frozenset[str] = frozenset()
    may_be_hushed: frozenset[str] = frozenset()
    time_left: float | None = None  # while a clock runs
    laborious: bool = False  # the move takes minutes, so nobody is soon called slow
    wants_words: int = 0  # the host's device is to deal so many more
    winners: frozenset[str] | None = None  # until it is over
    owed: Mapping[str, int] | None = None  # tasks to do, if not one for each loser

    @cached_property
    def seated(self) -> frozenset[str]:
        return frozenset(seat.id for seat in self.seats)

    @cached_property
    def bots(self) -> frozenset[str]:
        """The seats that a computer plays just now."""
        return frozenset(filter(bot_number, self.seated)) | self.stand_ins


def _no_words(*_: object) -> Any:
    raise Refused(Refusal.NOT_NOW)


@dataclass(frozen=True, eq=False)
class Rules(Generic[O, S, V, A]):
    """A match as plain functions. Deadlines in `S` are on the clock of `Env.now`, which is saved with it."""

    name: str
    options: Format[O]
    state: Format[S]
    views: Format[V]
    actions: "TypeForm[A]"
    seats: Callable[[O, int], Seats]
    """For so many people who want to play."""
    begin: Callable[[O, Lineup, tuple[str, ...], Env], S]
    """With the words of its `deck`. Raises Refused."""
    apply: Callable[[S, str, A, Env], S]
    """The mover is HOST, or has any seat that the move needs, and saw this position. Raises Refused."""
    without: Callable[[S, str, Env], S]
    """Go on without someone who is awaited, this once: skip them, or make a bot their stand-in."""
    leave: Callable[[S, str, Env], S]
    """Take someone out of the match for good. Someone who left with them may just have ended it."""
    view: Callable[[S, str, float], V]
    """(state, who, now). Asked only for PUBLIC, and for those whom the standing lists in `secrets`."""
    standing: Callable[[V], Standing]
    rebuild: Callable[[V, Env], S]
    """The state with which a takeover starts once the host is lost, from a view that `keeps` something."""
    keeps: Callable[[V], Kept] = lambda _view: "game"
    tick: Callable[[S, Env], S] = lambda state, _env: state
    """Do what the clock has made due, or return the very same state."""
    join: Callable[[S, Seat, Env], S] | None = None
    """Seat a latecomer. Raises Refused."""
    deck: Callable[[O, int], Deck | None] = lambda _options, _people: None
    deal: Callable[[S, tuple[str, ...], Env], S] = _no_words
    """Take the words that the standing wants."""
    parcels: Callable[[V], Iterable[str]] = lambda _view: ()
    """The ids of the large texts that this viewer is to be sent."""
    check_parcel: Callable[[str], object] | None = None
    """Raises Malformed. A game without it takes no parcels."""
    open_to_watchers: tuple[type, ...] = ()  # the moves that need no seat
    for_tasks: bool = False  # by default


AnyRules = Rules[Any, Any, Any, Any]
# Finds a game's rules by its name, or raises Malformed.
Games = Callable[[str], AnyRules]


class Bot(Protocol[V_contra, A_co]):
    """A game's computer player, for all its seats. It knows nothing but a seat's view and its data file."""

    def wait(self, view: V_contra, who: str) -> float | None:
        """The seconds to pause before it thinks; None if it is not this seat's move."""

    def needs(self, view: V_contra) -> str | None:
        """The path of a data file that it still lacks for this move."""

    def with_data(self, path: str, data: bytes) -> Self:
        """Raises Malformed."""

    def think(self, view: V_contra, who: str, rng: Random) -> Generator[None, None, A_co | None]:
        """Yields between short slices of work, so that the page stays alive."""


def bot_id(number: int) -> str:
    return f"{_BOT_PREFIX}{number}"


@lru_cache(maxsize=256)
def bot_number(who: str) -> int | None:
    """Bots are numbered from 1, so that each can be given a name. None for a person."""
    digits = who.removeprefix(_BOT_PREFIX)
    return int(digits) if digits != who and digits.isdecimal() else None
