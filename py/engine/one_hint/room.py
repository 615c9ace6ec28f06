"""What anyone may know of «Один намёк»: its rounds, one member's view, and the actions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import auto
from typing import Annotated, Literal

from base.codec import Length
from base.errors import Reason, Refused
from engine.seating import Limits, SeatAction, Seating
from engine.words.age import Ages
from engine.words.cards import BOARD_SIZE, MAX_WORD, Word
from engine.words.choice import ChooseWords, ConfirmAge, WordChoice
from engine.words.compare import check_clue, shares_root
from engine.words.forms import same_form

WORDS = 13
WINNING_SCORE = 7  # for the evening's score, which counts wins
LIMITS = Limits(3, 8, ("bot",))

Stage = Literal["writing", "checking", "guessing", "shown"]
Outcome = Literal["right", "wrong", "passed"]
Text = Annotated[str, Length(0, MAX_WORD)]
Deal = Annotated[tuple[Word, ...], Length(BOARD_SIZE, BOARD_SIZE)]


class HintRefusal(Reason):
    SAME_ROOT = auto()
    SAME_TWICE = auto()


@dataclass(frozen=True)
class Hint:
    """In a view, what its viewer may not know is empty."""

    by: str
    word: Text
    struck: bool = False


@dataclass(frozen=True)
class Round:
    """`dealt` is the step at which it began. In a view, `word` is empty for whoever may not know it."""

    guesser: str
    word: Text
    dealt: int
    stage: Stage = "writing"
    hints: tuple[Hint, ...] = ()
    answer: Text = ""
    outcome: Outcome | None = None


Rounds = Annotated[tuple[Round, ...], Length(0, WORDS)]


@dataclass(frozen=True)
class Room:
    """With seats taken and no `current` round, the game is over, or waits for its host to deal more words."""

    words: WordChoice = WordChoice()
    seating: Seating = Seating()
    ages: Ages = field(default_factory=dict)
    past: Rounds = ()
    current: Round | None = None
    previous: Rounds = ()  # the last game's, until this one has a round of its own
    step: int = 0
    previous_adult: bool = False  # whether the last game had 18+ words

    @property
    def is_over(self) -> bool:
        return used_up(self.past) >= WORDS

    @property
    def needs_words(self) -> bool:
        return bool(self.seating.seats) and self.current is None and not self.is_over

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Those that have an outcome."""
        return (*self.past, self.current) if self.current and self.current.outcome else self.past

    @property
    def hints_each(self) -> int:
        return 2 if len(self.seating.seats) == LIMITS.least else 1

    @property
    def hinters(self) -> list[str]:
        return [who for who in self.seating.ids if self.current and who != self.current.guesser]

    @property
    def awaited(self) -> list[str]:
        match self.current:
            case Round(stage="writing", hints=hints):
                return [who for who in self.hinters if all(hint.by != who for hint in hints)]
            case Round(stage="checking"):
                return [who for who in self.hinters if who not in self.seating.bot_ids]
            case Round(stage="guessing", guesser=guesser):
                return [guesser]
        return []

    @property
    def is_held_up(self) -> bool:
        """Whether the round cannot go on without someone who is absent."""
        absent, current = self.seating.absent, self.current
        if current is None or current.outcome:
            return False
        return current.guesser in absent or set(self.awaited) <= absent


@dataclass(frozen=True)
class View:
    """A `gated` viewer has not confirmed their age, and is given no word."""

    you: str
    room: Room
    gated: bool = False
    previous_gated: bool = False  # there is a last result, but it too waits for their age


def score(rounds: Sequence[Round]) -> int:
    return sum(each.outcome == "right" for each in rounds)


def used_up(rounds: Sequence[Round]) -> int:
    """A wrong answer also uses up the next word."""
    return len(rounds) + sum(each.outcome == "wrong" for each in rounds)


def check_hints(typed: Sequence[str], word: str) -> list[str]:
    """One player's hints as they will be shown, or Refused."""
    hints = [check_clue(each, [word]) for each in typed]
    if any(shares_root(hint, word) or same_form(hint, word) for hint in hints):
        raise Refused(HintRefusal.SAME_ROOT)
    if len(hints) > 1 and same_form(hints[0], hints[1]):
        raise Refused(HintRefusal.SAME_TWICE)
    return hints


@dataclass(frozen=True)
class Start:
    """Also a rematch, and more words for a game whose new host has none. The rules shuffle them."""

    words: Deal


@dataclass(frozen=True)
class Write:
    hints: Annotated[tuple[Annotated[str, Length(0, 100)], ...], Length(1, 2)]


@dataclass(frozen=True)
class Strike:
    hint: int
    struck: bool


@dataclass(frozen=True)
class ShowHints:
    pass


@dataclass(frozen=True)
class Answer:
    """An empty one is a pass."""

    word: Text


@dataclass(frozen=True)
class Accept:
    """A hinter counts a near miss as right."""


@dataclass(frozen=True)
class NextWord:
    pass


@dataclass(frozen=True)
class GoOnWithout:
    """The host does not wait for the absent. If one of them was to guess, the word is put away for free."""


@dataclass(frozen=True)
class NewGame:
    pass


Move = Write | Strike | ShowHints | Answer | Accept | NextWord | GoOnWithout
Action = Move | Start | NewGame | ChooseWords | ConfirmAge | SeatAction
