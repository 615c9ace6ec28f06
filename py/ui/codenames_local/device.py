"""Two teams around one screen."""

from ui import common
from ui.codenames_local import drawing, lineup, session
from ui.codenames_local.saved import DEVICE_GAME
from ui.screen import Screen

MODE = session.Mode("/device", DEVICE_GAME, [lineup.EVERYONE])

SCREEN = Screen(
    common.CODENAMES,
    lambda _, ctx: session.start(MODE, ctx),
    session.update,
    drawing.view,
    close=session.close,
)
