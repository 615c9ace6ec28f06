"""Which words a game is dealt from, and the two actions that every word game has."""

from dataclasses import dataclass
from typing import Annotated, Literal

from base.codec import Length

Level = Literal[1, 2, 3]

LEVELS: tuple[Level, ...] = (1, 2, 3)
ADULT_PACK = "ru/adult"
MAX_SOURCES = 50

Names = Annotated[frozenset[Annotated[str, Length(1, 30)]], Length(0, MAX_SOURCES)]


@dataclass(frozen=True)
class WordChoice:
    """Packs by their path under words/, and the host's own lists by name. Levels narrow only packs."""

    packs: Names = frozenset({"ru/general"})
    levels: frozenset[Level] = frozenset(LEVELS)
    lists: Names = frozenset()

    @property
    def adult(self) -> bool:
        return ADULT_PACK in self.packs


@dataclass(frozen=True)
class ChooseWords:
    words: WordChoice


@dataclass(frozen=True)
class ConfirmAge:
    """None takes the answer back: other people may be at the screen now."""

    adult: bool | None
