"""Two teams around one screen."""

from ui.codenames_local import lineup
from ui.codenames_local.drawing import screen
from ui.codenames_local.saved import DEVICE_GAME
from ui.codenames_local.session import Mode

SCREEN = screen(Mode("/device", DEVICE_GAME, [lineup.EVERYONE]))
