"""Which section stands at which path under /liar."""

from ui.games.liars_dice import guide, record, review
from ui.games.liars_dice.saves import SOLO
from ui.play import front, local

SCREEN = front.screen(
    "liars_dice",
    SOLO,
    play=local.screen("liars_dice", "/liar", SOLO, starts=True),
    learn=guide.SCREEN,
    record=record.SCREEN,
    review=review.SCREEN,
)
