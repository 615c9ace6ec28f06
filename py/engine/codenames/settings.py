"""What the host chooses."""

from dataclasses import dataclass
from typing import Annotated, Literal

from base.codec import Length
from engine.codenames.players import Player

Seconds = Literal[30, 45, 60, 90]
Level = Literal[1, 2, 3]

TIMER_CHOICES: tuple[Seconds, ...] = (30, 45, 60, 90)
LEVELS: tuple[Level, ...] = (1, 2, 3)
ADULT_PACK = "ru/adult"
MAX_SOURCES = 50

Names = Annotated[frozenset[Annotated[str, Length(1, 30)]], Length(0, MAX_SOURCES)]


@dataclass(frozen=True)
class Timers:
    clue: Seconds | None = None
    guess: Seconds | None = None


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
class Settings:
    words: WordChoice = WordChoice()
    timers: Timers = Timers()
    spoken_clues: bool = False

    def bars(self, player: Player) -> bool:
        """Whether the words are for adults, and this player has not said that they are one."""
        return self.words.adult and not player.adult
