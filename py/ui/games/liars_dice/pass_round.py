"""The game on one phone that is passed round."""

from ui.games.liars_dice.saves import PASS_ROUND
from ui.play import local

SCREEN = local.screen("liars_dice", "/liars", PASS_ROUND)
