"""What a device keeps of «Один намёк»."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Between
from base.saves import Format
from engine.one_hint.table import WORDS
from engine.words.choice import WordChoice
from ui.play import company
from ui.words.released import follow_lists


@dataclass(frozen=True)
class Settings:
    """As earlier releases stored them."""

    words: WordChoice = WordChoice()


GAME = company.match_format("hint-game", company.share_the_room)
LAST_SETTINGS = Format[Settings]("hint-settings", Settings, follow=follow_lists)
# Only earlier releases wrote it.
BEST = Format[int]("hint-best", Annotated[int, Between(0, WORDS)], merge=max)
