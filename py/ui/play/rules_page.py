"""A game's rules as a page of their own, which a link can lead to."""

from ui.core.effects import Return
from ui.core.node import Node
from ui.core.screen import Context, Screen, still
from ui.kit import common
from ui.kit.widgets import button, page
from ui.play import catalogue


def screen(game: str) -> Screen[str]:
    def view(_path: str, ctx: Context) -> Node:
        back = Return(f"/{catalogue.box(game).front}", anywhere=True)
        dock = button(ctx.say(common.GOT_IT), back, look="primary")
        return page(ctx, ctx.say(common.RULES), catalogue.game(game).rules(ctx), back=back, dock=dock)

    return still(common.RULES, view)
