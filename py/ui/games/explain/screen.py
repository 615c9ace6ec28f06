"""Which section stands at which path under /explain."""

from ui.games.explain.saves import GAME
from ui.play import front

SCREEN = front.screen("explain", GAME)
