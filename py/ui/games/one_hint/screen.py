"""`/hint` plays on one device, and `/hint/rules` teaches the game."""

from ui.games.one_hint.saves import GAME
from ui.play import front

SCREEN = front.screen("one_hint", GAME)
