"""`/hint` plays on one device, and `/hint/rules` teaches the game."""

from ui.core.sections import sections
from ui.games.one_hint.box import BOX
from ui.games.one_hint.saves import GAME
from ui.play import local, rules_page

SCREEN = sections(
    BOX.title, {"": local.screen("one_hint", "/hint", GAME), "rules": rules_page.screen("one_hint")}
)
