"""At a device with several people, a secret lies behind a cover that names its owner."""

from dataclasses import dataclass
from typing import Any

from ui.core.effects import Relayed
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import button
from ui.play import catalogue
from ui.play.scene import Scene

ONLY = Text("Смотрит только {names}", "Only {names} may look")
ONLY_THEY = Text("Смотрят только {names}", "Only {names} may look")
HIDE = Text("Спрятать", "Hide")


@dataclass(frozen=True)
class Lift(Relayed):
    """None puts the cover back."""

    who: str | None


def still_lifted(before: Scene[Any], scene: Scene[Any]) -> str | None:
    """A cover falls at the end of its owner's move, and with the secret itself."""
    who, was, now = before.lifted, before.standing, scene.standing
    if who is None or not before.moment.is_in_match_of(scene.moment) or scene.elsewhere:
        return None
    same_secret = was.secrets.get(who) == now.secrets.get(who) and now.secrets.get(who) in scene.covered
    return who if same_secret and who not in was.awaited - now.awaited else None


def view(scene: Scene[Any], ctx: Context) -> Node | None:
    """The next mover's cover alone if their move needs it, and else a small one for each secret."""
    if not scene.covered:
        return None
    game, awaited = catalogue.game(scene.room.game), scene.standing.awaited
    if scene.lifted:
        hide = [ctx.say(HIDE), " ", h("small", scene.name(scene.lifted, ctx))]
        return h(
            ".covers", button(hide, Lift(None), look="quiet", sign="lock", data_action="cover"), key="up"
        )
    groups = list(scene.covered.values())
    due = [owners for owners in groups if not awaited.isdisjoint(owners)][:1] if not scene.me else []
    buttons = [
        button(
            [
                ctx.say(game.secret),
                " ",
                h("small", ctx.say(ONLY_THEY if owners[1:] else ONLY, names=names) if due else names),
            ],
            Lift(next((who for who in owners if who in awaited), owners[0])),
            look="primary" if due else "quiet",
            sign="eye" if due else "",
            key=(owners[0], bool(due)),
            data_action=game.secret_action,
            data_guarded=True,  # it appears under the finger of whoever has just moved, or hidden their own
        )
        for owners in due or groups
        if (names := scene.names(owners, ctx))
    ]
    return h(".covers", buttons, key="down", classes={"due": due})
