"""Two teams around one screen."""

from ui.games.codenames.local import lineup, shared_screen
from ui.games.codenames.saves import DEVICE_GAME

SCREEN = shared_screen.screen("/device", DEVICE_GAME, [lineup.EVERYONE])
