"""«Скрытый код» as the catalogue offers it."""

from bots.codenames.player import CodenamesBot
from ui.games.codenames import player_screen, texts
from ui.play.contract import Game

GAME = Game(player_screen.SCREEN, texts.REFUSALS, CodenamesBot())
