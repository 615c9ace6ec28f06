"""Which section stands at which path under /telephone."""

from ui.games.telephone.saves import GAME
from ui.play import front

SCREEN = front.screen("telephone", GAME)
