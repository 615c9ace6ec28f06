"""«Семь-восемь-девять» as the catalogue offers it."""

from engine.seven_eight_nine.game import RollRefusal
from ui.core.text import Text
from ui.games.seven_eight_nine import player_screen
from ui.play import lobby
from ui.play.contract import Game
from ui.play.tasks import showing

REFUSALS = {
    **lobby.REFUSALS,
    **showing.REFUSALS,
    RollRefusal.GAME_OVER: Text("Партия уже закончилась.", "The game is over."),
    RollRefusal.NOT_YOUR_TURN: Text("Сейчас бросает другой игрок.", "It is someone else's roll."),
}

GAME = Game(player_screen.SCREEN, REFUSALS)
