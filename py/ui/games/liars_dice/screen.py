"""Which section stands at which path under /liar."""

from ui.core.sections import sections
from ui.games.liars_dice import guide, play, record, review, rules, setup
from ui.games.liars_dice.box import BOX

SCREEN = sections(
    BOX.title,
    {
        "": setup.SCREEN,
        "play": play.SCREEN,
        "learn": guide.SCREEN,
        "record": record.SCREEN,
        "review": review.SCREEN,
        "rules": rules.SCREEN,
    },
)
