"""A display's page. The game has all of it, but for a corner that leads to the table's menu."""

from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.play.contract import Frame
from ui.table.screens import menu
from ui.table.screens.model import Seated


def page(table: Seated, frame: Frame, title: str, body: Child, ctx: Context) -> Node:
    return h(
        f".page.stage.{frame.kind}",
        h("header.stage-corner", h("h1.unseen", title), menu.opener(table, ctx)),
        h("main", body, tabindex=-1),
        key=frame.kind,
        data_table_link=table.link(ctx),
    )
