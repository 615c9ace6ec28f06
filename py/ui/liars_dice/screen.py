"""Which section stands at which path under /liar."""

from ui import common
from ui.liars_dice import guide, play, record, review, rules, set_up
from ui.sections import sections

SCREEN = sections(
    common.LIARS_DICE,
    {
        "": set_up.SCREEN,
        "play": play.SCREEN,
        "learn": guide.SCREEN,
        "record": record.SCREEN,
        "review": review.SCREEN,
        "rules": rules.SCREEN,
    },
)
