"""Which section stands at which path under /liar."""

from ui.core.sections import sections
from ui.games.liars_dice import guide, record, review_page, rules, setup, solo
from ui.games.liars_dice.box import BOX

SCREEN = sections(
    BOX.title,
    {
        "": setup.SCREEN,
        "play": solo.SCREEN,
        "learn": guide.SCREEN,
        "record": record.SCREEN,
        "review": review_page.SCREEN,
        "rules": rules.SCREEN,
    },
)
