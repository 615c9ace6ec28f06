"""What a table needs to know about the game played at it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from base.env import Env
from net.roster import Roster

R = TypeVar("R")  # the room: the game's whole state, secrets included
V = TypeVar("V")  # one member's view of it


@dataclass(frozen=True)
class Game(Generic[R, V]):
    """Plain functions, and the type hints by which the codec carries their values."""

    room_hint: Any
    view_hint: Any
    action_hint: Any
    start: Callable[[], R]
    gather: Callable[[R, Roster, Env], R]
    apply: Callable[[R, str, Any, Env, int], R]
    """(room, who, action, env, the step they saw). Raises Refused."""
    tick: Callable[[R, Env], R]
    view: Callable[[R, str, float], V]
    step: Callable[[V], int]
    suspend: Callable[[R, float], R]
    resume: Callable[[R, float], R]
    can_inherit: Callable[[V], bool]
    inherit: Callable[[V, Env], R]
    salvage: Callable[[V], R]
    """A room with no game on, from a view that cannot inherit."""
