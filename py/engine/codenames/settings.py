"""What the host chooses."""

from dataclasses import dataclass
from typing import Literal

from engine.codenames.players import Player
from engine.words.choice import ADULT_PACK, LEVELS, MAX_SOURCES, Level, Names, WordChoice

__all__ = ["ADULT_PACK", "LEVELS", "MAX_SOURCES", "Level", "Names", "WordChoice"]  # released from here

Seconds = Literal[30, 45, 60, 90]

TIMER_CHOICES: tuple[Seconds, ...] = (30, 45, 60, 90)


@dataclass(frozen=True)
class Timers:
    clue: Seconds | None = None
    guess: Seconds | None = None


@dataclass(frozen=True)
class Settings:
    words: WordChoice = WordChoice()
    timers: Timers = Timers()
    spoken_clues: bool = False

    def bars(self, player: Player) -> bool:
        """Whether the words are for adults, and this player has not said that they are one."""
        return self.words.adult and not player.adult
