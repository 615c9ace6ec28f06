"""One person and a bot."""

from ui.games.partners import saves
from ui.play import local

SCREEN = local.screen("partners", "/partners-bot", saves.SOLO_GAME)
