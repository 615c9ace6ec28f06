"""What anyone may know of «Один намёк»: its rounds, a view of them, and the actions."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import auto
from typing import Annotated, Literal

from base.codec import Length
from base.errors import Reason
from base.game import PersonId, Source, require
from engine.words.cards import MAX_WORD, Word
from engine.words.compare import check_clue
from engine.words.dictionaries import same_form, same_root

WORDS = 13
WINNING_SCORE = 7  # for the room's score, which counts wins

Outcome = Literal["right", "wrong", "passed"]
Text = Annotated[str, Length(0, MAX_WORD)]


class HintRefusal(Reason):
    SAME_ROOT = auto()
    SAME_TWICE = auto()


@dataclass(frozen=True)
class Options:
    hard: bool = False  # bots keep their best hints back


@dataclass(frozen=True)
class Hint:
    by: str
    word: Text
    struck: bool = False


@dataclass(frozen=True)
class Round:
    """`dealt` tells it from any other. Each of the `hinters` writes `each` hints."""

    guesser: str
    word: Text
    dealt: int
    stage: Literal["writing", "checking", "guessing", "shown"] = "writing"
    hints: tuple[Hint, ...] = ()
    answer: Text = ""
    outcome: Outcome | None = None
    hinters: tuple[PersonId, ...] = ()
    each: int = 1

    @property
    def writers(self) -> list[str]:
        return [who for who in self.hinters if all(hint.by != who for hint in self.hints)]


@dataclass(frozen=True)
class Table:
    """The state, and with what its viewer may not know left empty, a view. `ids` begin with the next guesser.

    Whoever was `skipped` does not guess until they have written again. Words that are `out` were put away.
    """

    ids: tuple[PersonId, ...]
    source: Source = Source()
    hard: bool = False
    past: Annotated[tuple[Round, ...], Length(0, WORDS)] = ()
    current: Round | None = None
    deck: tuple[Word, ...] = ()
    dealt: int = 0
    skipped: frozenset[PersonId] = frozenset()
    out: tuple[Word, ...] = ()
    ran_dry: bool = False  # the chosen words had none to replace those

    @property
    def is_over(self) -> bool:
        return used_up(self.past) >= WORDS or self.ran_dry or len(self.ids) < 2

    @property
    def unanswered(self) -> Round | None:
        return self.current if self.current and not self.current.outcome else None

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Those that have an outcome."""
        return (*self.past, self.current) if self.current and self.current.outcome else self.past


def score(rounds: Sequence[Round]) -> int:
    return sum(each.outcome == "right" for each in rounds)


def used_up(rounds: Sequence[Round]) -> int:
    """A wrong answer also uses up the next word."""
    return len(rounds) + sum(each.outcome == "wrong" for each in rounds)


def check_hints(typed: Sequence[str], word: str) -> list[str]:
    """One player's hints as they will be shown, or Refused."""
    hints = [check_clue(each, [word]) for each in typed]
    require(not any(same_root(hint, word) for hint in hints), HintRefusal.SAME_ROOT)
    require(len(hints) < 2 or not same_form(hints[0], hints[1]), HintRefusal.SAME_TWICE)
    return hints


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
class Judge:
    """Overturn the verdict on the last answer."""

    right: bool


@dataclass(frozen=True)
class NextWord:
    pass


@dataclass(frozen=True)
class Saw:
    """A word that went with a lost host. The new one may never have known it."""

    word: Word


Action = Write | Strike | ShowHints | Answer | Judge | NextWord | Saw
