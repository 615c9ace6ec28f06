"""What the host chooses."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

Seconds = Literal[30, 45, 60, 90]

TIMER_CHOICES: tuple[Seconds, ...] = (30, 45, 60, 90)


class Style(Enum):
    CAREFUL = "careful"
    BOLD = "bold"


@dataclass(frozen=True)
class Timers:
    clue: Seconds | None = None
    guess: Seconds | None = None


@dataclass(frozen=True)
class Options:
    """`style` is that of every bot who sits down."""

    timers: Timers = Timers()
    spoken_clues: bool = True
    style: Style = Style.CAREFUL
