"""The game on one phone that is passed round. It shows the public view, and a cup while it is held."""

from engine.liars_dice.room import RoomView

from ui.games.liars_dice import flow, player_screen, saves
from ui.games.liars_dice.game import GAME
from ui.play import local
from ui.play.people import first_people

MODE: local.Mode[flow.Model, RoomView] = local.Mode(
    "liars_dice",
    GAME,
    "/liars",
    saves.PASS_ROUND,
    people=first_people,
    shown=lambda _own, public: public,
    waits=flow.waits,
    unfinished=player_screen.is_running,
)
SCREEN = local.screen(MODE)
