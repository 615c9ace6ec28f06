"""What a player sets once for the whole box."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Length
from base.saves import Format, by_field
from ui.core.text import Language

MAX_NAME = 20


@dataclass(frozen=True)
class Preferences:
    language: Language = "ru"
    name: Annotated[str, Length(0, MAX_NAME)] = ""
    sound: bool = True


PREFERENCES = Format[Preferences]("preferences", Preferences, combine=by_field)
LOUD_TURN = Format[bool]("loud-turn", bool)  # «Ваш ход» sounds on a silenced iPhone too
