"""Two teams around one screen."""

from ui.games.codenames.saves import DEVICE_GAME
from ui.play import local

SCREEN = local.screen("codenames", "/device", DEVICE_GAME)
