"""Which words a game is dealt from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from base.codec import Length

Level = Literal[1, 2, 3]

LEVELS: tuple[Level, ...] = (1, 2, 3)
ADULT_PACK = "ru/adult"
MAX_SOURCES = 50

Names = Annotated[frozenset[Annotated[str, Length(1, 30)]], Length(0, MAX_SOURCES)]


@dataclass(frozen=True)
class WordChoice:
    """Packs by their path under words/, and the host's own lists by name. Levels narrow only packs.

    `origins` say which list each name meant. A `usual` choice is nobody's, so each game may have its own.
    """

    packs: Names = frozenset({"ru/general"})
    levels: frozenset[Level] = frozenset(LEVELS)
    lists: Names = frozenset()
    origins: Annotated[Mapping[str, str], Length(0, MAX_SOURCES)] = field(default_factory=dict, hash=False)
    usual: bool = False

    @property
    def adult(self) -> bool:
        return ADULT_PACK in self.packs
