"""What the game keeps: the last set-up, and the game on this device."""

from dataclasses import dataclass
from typing import Annotated, Any

from base.authority import first_saved_game
from base.codec import Length
from base.saves import Format, by_field
from engine.seven_eight_nine.game import DEFAULT_ROUNDS, MAX_PLAYERS, MIN_PLAYERS
from engine.seven_eight_nine.room import Rounds
from engine.tasks import Deck, Tasks
from ui.core.preferences import MAX_NAME
from ui.core.screen import Context
from ui.play import local
from ui.play.people import person_id

# A blank name stands for "Player N" in the language of the moment.
Names = Annotated[tuple[Annotated[str, Length(0, MAX_NAME)], ...], Length(MIN_PLAYERS, MAX_PLAYERS)]


@dataclass(frozen=True)
class Setup:
    names: Names = ("", "")
    rounds: Rounds = DEFAULT_ROUNDS
    decks: frozenset[Deck] = Tasks().decks


def _seat_the_players(old: Any) -> Any:
    """Version 1 had names, a game and dealt tasks, and knew a player by their place."""
    people, game = {person_id(place): name for place, name in enumerate(old["names"])}, old["game"]
    dealt = [
        {
            "who": person_id(card["player"]),
            "task": {"type": "Own", "text": card["task"]},
            "done": card.get("done", False),
        }
        for card in old.get("dealt", ())
    ]
    over = len(game.get("rolls", ())) == game["players"] * game["rounds"]
    room = {
        "rounds": game["rounds"],
        "tasks": {"dealt": dealt},
        "seating": {"seats": [{"id": who} for who in people]},
        "game": game,
        "starter": (game.get("starter", 0) + over) % max(len(people), 1),
    }
    return {"people": people, "game": first_saved_game("seven_eight_nine", room)}


SETUP = Format[Setup]("789-set-up", Setup, combine=by_field)
GAME = local.save_format("789-game", _seat_the_players)


def last_setup(ctx: Context) -> Setup:
    return ctx.load(SETUP) or Setup(names=(ctx.preferences.name, ""))
