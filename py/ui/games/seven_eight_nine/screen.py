"""Which section stands at which path under /789."""

from ui.core.sections import sections
from ui.games.seven_eight_nine import play, rules, setup, tasks
from ui.kit import common

SCREEN = sections(
    common.SEVEN_EIGHT_NINE,
    {"": setup.SCREEN, "play": play.SCREEN, "rules": rules.SCREEN, "tasks": tasks.SCREEN},
)
