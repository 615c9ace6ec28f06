"""One team of people against bots."""

from ui.games.codenames.saves import SOLO_GAME
from ui.play import local

SCREEN = local.screen("codenames", "/solo", SOLO_GAME)
