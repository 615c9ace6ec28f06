"""Which section stands at which path under /789."""

from ui import common
from ui.sections import sections
from ui.seven_eight_nine import play, rules, set_up, tasks

SCREEN = sections(
    common.SEVEN_EIGHT_NINE,
    {"": set_up.SCREEN, "play": play.SCREEN, "rules": rules.SCREEN, "tasks": tasks.SCREEN},
)
