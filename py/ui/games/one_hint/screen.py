"""`/hint` plays on one device, and `/hint/rules` teaches the game."""

from collections.abc import Mapping

from engine.one_hint.room import NewGame, View
from ui.core.effects import Return
from ui.core.screen import still
from ui.core.sections import sections
from ui.games.one_hint import rules, saves
from ui.games.one_hint.box import BOX
from ui.games.one_hint.game import GAME
from ui.kit import common
from ui.kit.widgets import page
from ui.play import local
from ui.play.people import first_people


def _in_hand(own: Mapping[str, View], public: View) -> View:
    """The view of whoever holds the device: the next to move, or else a hinter."""
    holders = [who for who in (*public.room.awaited, *public.room.hinters, *own) if who in own]
    return own[holders[0]]


MODE = local.Mode(
    "one_hint",
    GAME,
    "/hint",
    saves.GAME,
    people=lambda ctx: first_people(ctx, 1),
    shown=_in_hand,
    waits=lambda model, scene: scene.view.gated or model.dialog.what is not None,
    after_result=NewGame(),
)
_RULES = still(
    common.RULES,
    lambda _path, ctx: page(
        ctx, ctx.say(common.RULES), rules.article(ctx), back=Return("/hint", anywhere=True)
    ),
)
SCREEN = sections(BOX.title, {"": local.screen(MODE), "rules": _RULES})
