"""One person or two against bots."""

from ui.games.codenames.local import lineup
from ui.games.codenames.local.drawing import screen
from ui.games.codenames.local.saves import SOLO_GAME
from ui.games.codenames.local.session import Mode

SCREEN = screen(Mode("/solo", SOLO_GAME, [lineup.OPERATIVE, lineup.CAPTAIN, lineup.PAIR]))
