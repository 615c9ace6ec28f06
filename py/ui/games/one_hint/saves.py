"""What a device keeps of «Один намёк»."""

from typing import Annotated

from base.codec import Between
from base.saves import Format
from engine.one_hint.table import WORDS
from ui.play import company
from ui.words import released

GAME = company.match_format("hint-game", company.share_the_room)
# Only earlier releases wrote these.
LAST_SETTINGS = released.settings_format("hint-settings", released.Settings)
BEST = Format[int]("hint-best", Annotated[int, Between(0, WORDS)], merge=max)
