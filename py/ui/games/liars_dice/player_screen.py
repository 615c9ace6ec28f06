"""One screen of «Лжец» at a table. So far it has the lobby, which says that the match cannot start."""

from types import NoneType

from engine.liars_dice.room import LIMITS, RoomView, Start
from ui.core.screen import Context
from ui.play import lobby, stage
from ui.play.contract import Act, Frame, PlayerScreen, Scene


def view(_model: None, scene: Scene[RoomView], ctx: Context) -> Frame:
    body = lobby.view(
        scene.view.room.seating,
        LIMITS,
        scene.people,
        ctx,
        start=lambda fill: Act(Start(fill)),
        summary="",
        settings=None,
        obstacle=ctx.say(stage.REFUSALS["not_now"]),
    )
    return Frame(body, "column.lobby-page")


SCREEN = PlayerScreen[None, RoomView](None, NoneType, lambda *_: (None, ()), lambda *_: (None, ()), view)
