"""«Один намёк» as the catalogue offers it."""

from bots.one_hint.player import HintBot
from ui.games.one_hint import player_screen, texts
from ui.play.contract import Game

GAME = Game(player_screen.SCREEN, texts.REFUSALS, HintBot())
