"""The screen that a game's lid opens: play on one device, and the rules as a page that a link can lead to."""

from typing import Any

from base.saves import Format
from engine.room.saves import SavedRoom
from ui.core.effects import Return
from ui.core.node import Node
from ui.core.screen import Context, Screen, still
from ui.core.sections import Section, sections
from ui.kit import common
from ui.kit.widgets import button, page
from ui.play import catalogue, local


def screen(game: str, saved: Format[SavedRoom], **more: Screen[Any]) -> Screen[Section]:
    """`more` are the game's other pages, by their paths."""
    box = catalogue.box(game)
    play = local.screen(game, f"/{box.front}", saved)
    return sections(box.title, {"": play, "rules": _rules(game), **more})


def _rules(game: str) -> Screen[str]:
    def view(_path: str, ctx: Context) -> Node:
        back = Return(f"/{catalogue.box(game).front}", anywhere=True)
        dock = button(ctx.say(common.GOT_IT), back, look="primary")
        return page(ctx, ctx.say(common.RULES), catalogue.game(game).rules(ctx), back=back, dock=dock)

    return still(common.RULES, view)
