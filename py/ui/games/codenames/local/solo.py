"""One person or two against bots."""

from ui.games.codenames.local import lineup, shared_screen
from ui.games.codenames.saves import SOLO_GAME

SCREEN = shared_screen.screen("/solo", SOLO_GAME, [lineup.OPERATIVE, lineup.CAPTAIN, lineup.PAIR])
