"""What the game keeps: the game on this device, and the set-up of earlier releases."""

from dataclasses import dataclass
from typing import Annotated, Any

from base.codec import Length
from base.saves import Format
from engine.room.actions import Typed
from engine.room.released import first_saved_game
from engine.room.tasks import Deck
from engine.seven_eight_nine.table import Options
from ui.play import company


@dataclass(frozen=True)
class Setup(Options):
    names: Annotated[tuple[Typed, ...], Length(2, 6)] = ("", "")
    decks: frozenset[Deck] = frozenset({"family"})


def _seat_the_players(old: Any) -> Any:
    """Version 1 had names, a game and dealt tasks, and knew a player by their place."""
    people, game = {f"person-{place}": name for place, name in enumerate(old["names"])}, old["game"]
    dealt = [
        {
            "who": f"person-{card['player']}",
            "task": {"type": "Own", "text": card["task"]},
            "done": card.get("done", False),
        }
        for card in old.get("dealt", ())
    ]
    seating = {"seats": [{"id": who} for who in people]}
    room = {"rounds": game["rounds"], "tasks": {"dealt": dealt}, "seating": seating, "game": game}
    return {"people": people, "game": first_saved_game("seven_eight_nine", room)}


SETUP = Format[Setup]("789-set-up", Setup)
GAME = company.match_format("789-game", _seat_the_players, company.share_the_room)
