"""Two teams around one screen."""

from ui.games.codenames.local import lineup
from ui.games.codenames.local.drawing import screen
from ui.games.codenames.local.saves import DEVICE_GAME
from ui.games.codenames.local.session import Mode

SCREEN = screen(Mode("/device", DEVICE_GAME, [lineup.EVERYONE]))
