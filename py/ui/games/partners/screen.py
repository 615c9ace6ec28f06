"""Two people at one device, and the rules."""

from ui.core.effects import Return
from ui.core.node import Node
from ui.core.screen import Context, still
from ui.core.sections import sections
from ui.games.partners import device, rules, saves
from ui.games.partners.box import BOX
from ui.kit import common
from ui.kit.widgets import page


def _rules(_path: str, ctx: Context) -> Node:
    return page(ctx, ctx.say(common.RULES), rules.article(ctx), back=Return("/partners", anywhere=True))


SCREEN = sections(
    BOX.title, {"": device.screen("/partners", saves.PAIR_GAME, people=2), "rules": still(BOX.title, _rules)}
)
