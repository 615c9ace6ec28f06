"""Which section stands at which path under /789."""

from ui.core.sections import sections
from ui.games.seven_eight_nine.box import BOX
from ui.games.seven_eight_nine.saves import GAME
from ui.play import local, rules_page
from ui.play.tasks import page as tasks

SCREEN = sections(
    BOX.title,
    {
        "": local.screen("seven_eight_nine", "/789", GAME),
        "play": local.screen("seven_eight_nine", "/789", GAME, starts=True),
        "rules": rules_page.screen("seven_eight_nine"),
        "tasks": tasks.SCREEN,
    },
)
