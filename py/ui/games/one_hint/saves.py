"""What a device keeps of «Один намёк»."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Between
from base.saves import Format
from engine.one_hint.room import WORDS
from engine.words.choice import WordChoice
from ui.play import local
from ui.words.last_settings import follow_lists


@dataclass(frozen=True)
class Settings:
    words: WordChoice = WordChoice()


GAME = local.save_format("hint-game")
LAST_SETTINGS = Format[Settings]("hint-settings", Settings, follow=follow_lists)
BEST = Format[int]("hint-best", Annotated[int, Between(0, WORDS)], merge=max)
