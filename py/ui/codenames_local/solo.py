"""One person or two against bots."""

from ui import common
from ui.codenames_local import drawing, lineup, session
from ui.codenames_local.saved import SOLO_GAME
from ui.screen import Screen

MODE = session.Mode("/solo", SOLO_GAME, [lineup.OPERATIVE, lineup.CAPTAIN, lineup.PAIR])

SCREEN = Screen(
    common.CODENAMES,
    lambda _, ctx: session.start(MODE, ctx),
    session.update,
    drawing.view,
    close=session.close,
)
