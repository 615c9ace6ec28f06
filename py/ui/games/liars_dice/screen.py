"""Which section stands at which path under /liar."""

from ui.core.sections import sections
from ui.games.liars_dice import guide, play, record, review, rules, setup
from ui.kit import common

SCREEN = sections(
    common.LIARS_DICE,
    {
        "": setup.SCREEN,
        "play": play.SCREEN,
        "learn": guide.SCREEN,
        "record": record.SCREEN,
        "review": review.SCREEN,
        "rules": rules.SCREEN,
    },
)
