"""How a set-up page starts a game on one device, in place of the saved one."""

from dataclasses import dataclass
from typing import Any

from ui.core.effects import Effect, Go, Save
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.kit import common, dice
from ui.kit.widgets import button
from ui.play import local


@dataclass(frozen=True)
class Start:
    asked: bool = False


def start(mode: local.Mode[Any, Any], message: Start, ctx: Context) -> list[Effect]:
    """The save is looked at now, since another tab may have begun a game after this page was drawn."""
    saved = local.peek(mode, ctx)
    if saved and mode.unfinished(saved) and not message.asked:
        return [dice.ask_restart(ctx, Start(asked=True))]
    return [Save(mode.saved, local.fresh(mode, ctx)), Go(mode.route, replace=True)]


def buttons(mode: local.Mode[Any, Any], ctx: Context, *, unfinished: bool) -> Node:
    if not unfinished:
        return button(ctx.say(common.PLAY), Start(), look="primary", sign="play", data_action="start")
    return h(
        ".row",
        button(ctx.say(dice.NEW_GAME), Start()),
        button(ctx.say(common.CONTINUE), Go(mode.route, replace=True), look="primary", data_action="resume"),
    )
