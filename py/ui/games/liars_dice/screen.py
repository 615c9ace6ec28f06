"""Which section stands at which path under /liar."""

from ui.core.sections import sections
from ui.games.liars_dice import guide, record, review
from ui.games.liars_dice.box import BOX
from ui.games.liars_dice.saves import SOLO
from ui.play import local, rules_page

SCREEN = sections(
    BOX.title,
    {
        "": local.screen("liars_dice", "/liar", SOLO),
        "play": local.screen("liars_dice", "/liar", SOLO, starts=True),
        "learn": guide.SCREEN,
        "record": record.SCREEN,
        "review": review.SCREEN,
        "rules": rules_page.screen("liars_dice"),
    },
)
