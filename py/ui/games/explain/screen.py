"""Which section stands at which path under /explain."""

from ui.core.sections import sections
from ui.games.explain.box import BOX
from ui.games.explain.saves import GAME
from ui.play import local, rules_page

SCREEN = sections(
    BOX.title, {"": local.screen("explain", "/explain", GAME), "rules": rules_page.screen("explain")}
)
