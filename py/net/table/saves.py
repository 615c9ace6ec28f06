"""What one tab keeps about one table, so that a reload loses nothing."""

from dataclasses import dataclass, replace
from typing import Any

from base import codec
from base.authority import Authority, SavedGame, first_saved_game
from base.evening import Moment
from base.game import Games
from base.saves import Format
from net.secure.crypto import DeviceId
from net.secure.handshake import Closure
from net.secure.host_claim import Count, HostClaim
from net.table.roster import Roster
from net.wire.messages import Applied, Digest, Move, Password, Progress, Update


@dataclass(frozen=True)
class Hosted:
    """A host's table. `reign` is the host's claim."""

    reign: HostClaim
    roster: Roster
    game: SavedGame
    password: Digest | None
    applied: Applied
    serial: Count = 0
    term: Count = 0
    heirs: frozenset[DeviceId] = frozenset()
    typed_password: Password | None = None
    progress: Progress = Progress()


@dataclass(frozen=True)
class LastView:
    """A member's view of a game as it was put away, from which a takeover gets that game's last result."""

    at: Moment
    view: str


@dataclass(frozen=True)
class Seat:
    """The last update, with its roster; its host's claim; and own moves not yet confirmed."""

    reign: HostClaim
    update: Update
    unconfirmed: tuple[Move, ...] = ()
    last_views: tuple[LastView, ...] = ()

    def __post_init__(self) -> None:
        if self.update.roster is None:
            raise ValueError("a seat needs a roster")


@dataclass(frozen=True)
class Saved:
    seat: Seat | None = None
    hosted: Hosted | None = None
    unix_time: float = 0.0  # the oldest tables are forgotten first
    closed: bool = False
    closure: Closure | None = None  # kept by the host who closed the table, to tell the relays again

    @property
    def is_empty(self) -> bool:
        return not (self.seat or self.hosted or self.closed)


def _name_the_game(data: Any) -> Any:
    """Version 1 had one game, unnamed, and did not number its matches."""
    game = "codenames"
    if hosted := data.get("hosted"):
        hosted["game"] = first_saved_game(game, codec.read_json(hosted.pop("room")))
    if seat := data.get("seat"):
        seat["update"]["evening"] = {"game": game}
        for move in seat.get("unconfirmed", ()):
            move["seen"] = {"game": game, "match": 0, "step": move.pop("step")}
    return data


# Each table and tab has a key of its own, which starts with this one.
SAVED = Format[Saved]("table-seat", Saved, (_name_the_game,), private=True)


def readable_by(games: Games) -> Format[Saved]:
    """The format with its nested game checked too, so that storage sets aside a table it could not open."""

    def check(saved: Saved) -> None:
        if saved.hosted:
            Authority.load(games, saved.hosted.game)
        if saved.seat:
            codec.loads(games(saved.seat.update.evening.game).view_type, saved.seat.update.view)
            for each in saved.seat.last_views:
                codec.loads(games(each.at.game).view_type, each.view)

    return replace(SAVED, check=check)
