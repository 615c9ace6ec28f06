"""What one tab keeps about one table, so that a reload loses nothing."""

from dataclasses import dataclass, replace
from typing import Any

from base import codec
from base.game import Games
from base.saves import SPARE, Format
from engine.room import released
from engine.room.authority import Authority
from engine.room.room import Count
from engine.room.saves import SavedRoom
from net.secure.crypto import DeviceId
from net.secure.handshake import Closure
from net.secure.host_claim import HostClaim
from net.table.history import History
from net.table.roster import Roster
from net.wire.messages import Applied, Move, Progress, Update
from net.wire.powers import Digest, Password


@dataclass(frozen=True)
class Hosted:
    """A host's table. `reign` is the host's claim, as of their last majority."""

    reign: HostClaim
    roster: Roster
    game: SavedRoom
    password: Digest | None
    applied: Applied
    serial: Count = 0
    term: Count = 0
    heirs: frozenset[DeviceId] = frozenset()
    typed_password: Password | None = None
    progress: Progress = Progress()
    history: History = History()


@dataclass(frozen=True)
class Seat:
    """The last update, with its room and roster; its host's claim; and own moves not yet confirmed."""

    reign: HostClaim
    update: Update
    unconfirmed: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        if self.update.roster is None or self.update.room is None:
            raise ValueError("a seat needs a room and a roster")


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
        hosted["game"] = released.first_saved_game(game, codec.read_json(hosted.pop("room")))
    if seat := data.get("seat"):
        seat["update"]["evening"] = {"game": game}
        for move in seat.get("unconfirmed", ()):
            move["seen"] = {"game": game, "match": 0, "step": move.pop("step")}
    return data


def _share_the_room(data: Any) -> Any:
    """In version 2 each game was a room of its own. Its marks of moves were made in another way."""

    def history(room: Any, match: Any) -> Any:
        return {"trails": [{"match": room["number"], "game": room["game"]}] if match else []}

    def labels(roster: Any) -> dict[str, str]:
        return {each["id"]: each["label"] for each in roster["members"] if not each.get("display")}

    if hosted := data.get("hosted"):
        game = hosted["game"] = released.saved_room(hosted["game"], labels(hosted["roster"]))
        hosted["history"] = history(game["room"], game["match"])
    if seat := data.get("seat"):
        update = seat["update"]
        update |= released.sight(update.pop("evening"), update.pop("view"), labels(update["roster"]))
        update["history"] = history(update["room"], update["match"])
        seat.pop("last_views", None)  # copies of results that the host keeps
    return data


# Each table and tab has a key of its own, which starts with this one.
SAVED = Format[Saved]("table-seat", Saved, (_name_the_game, _share_the_room), private=True, journaled=True)
# Under the key of its table and tab, followed by its id.
PARCEL = Format[str](SPARE, str, private=True)


def readable_by(games: Games) -> Format[Saved]:
    """The format with its nested game checked too, so that storage sets aside a table it could not open."""

    def check(saved: Saved) -> None:
        if saved.hosted:
            Authority.load(games, saved.hosted.game)
        if saved.seat:
            saved.seat.update.sight(games, "")

    return replace(SAVED, check=check)
