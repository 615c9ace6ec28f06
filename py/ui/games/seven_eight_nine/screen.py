"""Which section stands at which path under /789."""

from ui.games.seven_eight_nine.saves import GAME
from ui.play import front, local
from ui.play.tasks import page as tasks

SCREEN = front.screen(
    "seven_eight_nine",
    GAME,
    play=local.screen("seven_eight_nine", "/789", GAME, starts=True),
    tasks=tasks.SCREEN,
)
