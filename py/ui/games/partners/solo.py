"""One person and a bot."""

from ui.games.partners import device, saves

SCREEN = device.screen("/partners-bot", saves.SOLO_GAME, people=1)
