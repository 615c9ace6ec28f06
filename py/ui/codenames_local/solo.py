"""One person or two against bots."""

from ui.codenames_local import lineup
from ui.codenames_local.drawing import screen
from ui.codenames_local.saved import SOLO_GAME
from ui.codenames_local.session import Mode

SCREEN = screen(Mode("/solo", SOLO_GAME, [lineup.OPERATIVE, lineup.CAPTAIN, lineup.PAIR]))
