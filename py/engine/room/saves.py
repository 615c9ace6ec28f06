"""A room as it is stored, and as it is passed on in a hand-over."""

from dataclasses import dataclass, field

from base.codec import Data
from engine.room.parcels import Parcels
from engine.room.room import Match, Room


@dataclass(frozen=True)
class SavedRoom:
    """`state` is the match in its game's own format. Its deadlines are on the clock of `now`.

    `parcels` are only those that a migration has made; all others are stored apart.
    """

    room: Room
    match: Match | None = None
    state: Data = None
    now: float = 0.0
    parcels: Parcels = field(default_factory=dict)
