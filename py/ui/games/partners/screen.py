"""Both sides at one device, and the rules."""

from ui.core.sections import sections
from ui.games.partners import saves
from ui.games.partners.box import BOX
from ui.play import local, rules_page

SCREEN = sections(
    BOX.title,
    {"": local.screen("partners", "/partners", saves.PAIR_GAME), "rules": rules_page.screen("partners")},
)
