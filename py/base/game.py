"""The contract that every game meets. `S` is its secret state, `V` one member's view, `A` an action."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from enum import auto
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Protocol, Self, TypeVar

from base.env import Env
from base.errors import Reason
from base.saves import Format

if TYPE_CHECKING:
    from typing_extensions import TypeForm


class Action(Protocol):
    """Something that a player asks of the rules: always a frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]


S = TypeVar("S")
V = TypeVar("V")
A = TypeVar("A", bound=Action)
V_contra = TypeVar("V_contra", contravariant=True)
A_co = TypeVar("A_co", bound=Action, covariant=True)

Phase = Literal["lobby", "playing", "over"]
# What a takeover saves: all of it; all but the open round, which is played again; or only the settings.
# It is the same moves for every heir, since any of them may be the one to take over.
Kept = Literal["game", "round", "lobby"]

_BOT_PREFIX = "bot-"


class Refusal(Reason):
    """Those that any game may give."""

    NOT_NOW = auto()
    NOT_HOST = auto()
    NOT_YOUR_MOVE = auto()
    STALE = auto()


@dataclass(frozen=True)
class Members:
    """The people and displays at a table, or the people at one device. `ids` are in order of arrival."""

    ids: tuple[str, ...] = ()
    present: frozenset[str] = frozenset()
    displays: frozenset[str] = frozenset()
    host: str = ""


@dataclass(frozen=True)
class Standing:
    """All that the table, voice and chat know of a game. It is read from a view, so it holds no secret."""

    step: int  # rises with each action that answers one position, and never falls
    phase: Phase
    seated: frozenset[str] = frozenset()
    side: Mapping[str, str] = field(default_factory=dict)  # a team, if the game has them
    bots: frozenset[str] = frozenset()  # the seats that a computer plays just now
    awaited: frozenset[str] = frozenset()  # whose move it is
    may_not_chat: frozenset[str] = frozenset()
    may_be_hushed: frozenset[str] = frozenset()
    winners: frozenset[str] = frozenset()
    # Only grows in a match, and unlike moves differ in it, so a shorter common prefix means undone moves.
    moves: tuple[str, ...] = ()
    time_left: float | None = None  # while a clock runs
    stood_up: frozenset[str] = frozenset()  # who had a seat in the match being played, and has none now

    @property
    def in_game(self) -> bool:
        return self.phase == "playing"

    def has_played(self, who: str) -> bool:
        """In the match being played. They may know a secret, so nobody else's seat is for them."""
        return self.in_game and who in self.seated | self.stood_up


@dataclass(frozen=True)
class Rules(Generic[S, V, A]):
    """A game as plain functions. Deadlines in `S` are on the clock of `Env.now`, which is saved with it."""

    name: str
    state: Format[S]
    view_type: "TypeForm[V]"
    action_type: "TypeForm[A]"
    start: Callable[[], S]
    reset: Callable[[S], S]
    """An empty lobby with the same settings. Every member is sent it, so it must hold no secret."""
    gather: Callable[[S, Members, Env], S]
    """Follow arrivals, departures, absences and a change of host."""
    apply: Callable[[S, str, A, Env, int], S]
    """(state, who, action, env, the step that they saw). Raises Refused."""
    tick: Callable[[S, Env], S]
    """Do what the clock has made due, or return the very same state."""
    view: Callable[[S, str, float], V]
    """(state, who, now). A stranger gets the public view."""
    standing: Callable[[V], Standing]
    keeps: Callable[[V], Kept]
    rebuild: Callable[[V, Env], S]
    """The state that a takeover from this view starts with."""
    with_result: Callable[[S, S], S] | None = None
    """(an empty lobby, a state between matches): that lobby with that state's last result.

    None if each device remembers the result for itself.
    """


AnyRules = Rules[Any, Any, Any]
# Finds a game's rules by its name, or raises Malformed.
Games = Callable[[str], AnyRules]


class Bot(Protocol[V_contra, A_co]):
    """A game's computer player, for all its seats. It knows nothing but a seat's view and its data file."""

    def wait(self, view: V_contra) -> float | None:
        """The seconds to pause before it thinks; None if it is not this seat's move."""

    def needs(self, view: V_contra) -> str | None:
        """The path of a data file that it still lacks for this move."""

    def with_data(self, path: str, data: bytes) -> Self:
        """Raises Malformed."""

    def think(self, view: V_contra, rng: Random) -> Generator[None, None, A_co | None]:
        """Yields between short slices of work, so that the page stays alive."""


def bot_id(number: int) -> str:
    return f"{_BOT_PREFIX}{number}"


def bot_number(who: str) -> int | None:
    """Bots are numbered from 1, so that each can be given a name. None for a person."""
    digits = who.removeprefix(_BOT_PREFIX)
    return int(digits) if digits != who and digits.isdecimal() else None
