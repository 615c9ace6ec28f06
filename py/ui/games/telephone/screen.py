"""Which section stands at which path under /telephone."""

from ui.core.sections import sections
from ui.games.telephone.box import BOX
from ui.games.telephone.saves import GAME
from ui.play import local, rules_page

SCREEN = sections(
    BOX.title, {"": local.screen("telephone", "/telephone", GAME), "rules": rules_page.screen("telephone")}
)
