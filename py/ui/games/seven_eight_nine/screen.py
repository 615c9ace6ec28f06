"""Which section stands at which path under /789."""

from ui.core.sections import sections
from ui.games.seven_eight_nine import device, rules, setup, tasks
from ui.games.seven_eight_nine.box import BOX

SCREEN = sections(
    BOX.title,
    {"": setup.SCREEN, "play": device.SCREEN, "rules": rules.SCREEN, "tasks": tasks.SCREEN},
)
