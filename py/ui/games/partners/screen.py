"""Both sides at one device, and the rules."""

from ui.games.partners import saves
from ui.play import front

SCREEN = front.screen("partners", saves.PAIR_GAME)
