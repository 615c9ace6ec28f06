"""What everyone knows of a match, and what follows from it: the score, who is next and who has won."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal

from base.codec import Between
from base.game import MAX_TEAMS, PersonId

Way = Literal["words", "gestures", "hat"]
Form = Literal["teams", "together", "each", "bot"]
Seconds = Literal[30, 60, 90]
Target = Literal[30, 50, 75, 100]
Stage = Literal["filling", "ready", "running", "paused", "last"]

FEWEST_SLIPS, MOST_SLIPS = 3, 10
HAT_ROUNDS = 3
MAX_HINTS = 10
COUNT = 3  # seconds, before the clock starts
_BY_HEADCOUNT: Mapping[int, Form] = {0: "bot", 1: "bot", 2: "together", 3: "each"}


@dataclass(frozen=True)
class Options:
    way: Way = "words"
    form: Form | None = None  # by the number of people
    teams: Annotated[int, Between(2, MAX_TEAMS)] = 2
    seconds: Seconds = 60
    target: Target = 50
    penalty: bool = True
    slips: Annotated[int, Between(FEWEST_SLIPS, MOST_SLIPS)] = 5  # in the hat, for each person
    own_slips: bool = True

    def fitted(self, people: int) -> "Options":
        """With the form decided. A bot can only explain in words."""
        form = self.form or _BY_HEADCOUNT.get(people, "teams")
        return replace(self, form=form, way="words" if form == "bot" else self.way)

    @property
    def goal(self) -> int:
        return round(self.target / 3) if self.way == "gestures" else self.target


@dataclass(frozen=True)
class Card:
    """A marked word. `to` is the side that guessed it. The last word of a turn has no `seconds`."""

    word: str
    to: int | None
    seconds: float | None
    hidden: bool = False  # it went back into the hat, so views leave the word out


@dataclass(frozen=True)
class Turn:
    """`side` explains to the side `to`, which is another only when each plays for themselves."""

    explainer: PersonId
    side: int
    to: int
    round: int
    limit: float
    spent: float = 0.0
    cards: tuple[Card, ...] = ()
    # When a bot explains: what it has said of the live word, the last wrong answer, and the word once shown.
    hints: tuple[str, ...] = ()
    miss: str = ""
    revealed: str = ""


@dataclass(frozen=True)
class Side:
    """A team, everyone together, or one person. The first member explains next."""

    members: tuple[PersonId, ...]
    points: int = 0


@dataclass(frozen=True)
class Hat:
    """`drawn` has each word that was ever guessed, with the last round in which it counts as such."""

    size: int
    owing: frozenset[PersonId]
    writers: frozenset[PersonId] = frozenset()
    drawn: Mapping[str, int] = field(default_factory=dict)

    def left(self, round: int) -> int:
        return self.size - sum(last >= round for last in self.drawn.values())

    @cached_property
    def round(self) -> int:
        return next(filter(self.left, range(HAT_ROUNDS)), HAT_ROUNDS)

    def noting(self, word: str, round: int, *, guessed: bool) -> "Hat":
        return replace(self, drawn={**self.drawn, word: round if guessed else round - 1})


@dataclass(frozen=True)
class Match:
    """Only the `last` turn and the open one keep their words. Earlier ones are folded into the totals."""

    options: Options
    token: int  # tells this match from every other that a device has seen
    sides: tuple[Side, ...]
    first: int
    up: int  # the side whose turn it is
    length: int = 0  # in turns, where nobody races
    bot: PersonId | None = None
    hat: Hat | None = None
    number: int = 0  # of finished turns
    lap: int = 0
    even: bool = False  # every side has had as many turns
    passed: int = 0  # explainers skipped in this turn
    carry: float = 0.0  # seconds left when the hat was emptied
    last: Turn | None = None
    turn: Turn | None = None
    explained: Mapping[PersonId, int] = field(default_factory=dict)
    fastest: Card | None = None
    hardest: Card | None = None
    played: float = 0.0

    def __post_init__(self) -> None:
        turns = [turn for turn in (self.last, self.turn) if turn]
        guessers = (card.to or 0 for turn in turns for card in turn.cards)
        named = {self.first, self.up, *guessers, *(side for it in turns for side in (it.side, it.to))}
        if not named <= set(range(len(self.sides))) or any(it.round not in range(HAT_ROUNDS) for it in turns):
            raise ValueError("no such side or round")

    @cached_property
    def playable(self) -> list[int]:
        least = 1 if self.options.form in ("each", "bot") else 2
        return [number for number, side in enumerate(self.sides) if len(side.members) >= least]

    @property
    def is_race(self) -> bool:
        return self.options.form in ("teams", "each")

    @property
    def skip_cost(self) -> int:
        return self.options.penalty and not self.hat

    @property
    def coming(self) -> Turn:
        """The open turn, or else the next one."""
        if self.turn:
            return self.turn
        to = self.up
        if self.options.form == "each":
            others = sorted(self.playable, key=lambda side: (side - self.up) % len(self.sides))[1:] or [to]
            to = others[self.lap % len(others)]
        explainer = self.bot or next(iter(self.sides[self.up].members), "")
        round = min(self.hat.round, HAT_ROUNDS - 1) if self.hat else 0
        return Turn(explainer, self.up, to, round, self.carry or float(self.options.seconds))

    def guessers(self, turn: Turn, *, last_word: bool) -> list[int]:
        """The sides that may be given a word of this turn, its own first."""
        others = [side for side in self.playable if last_word and side not in (turn.side, turn.to)]
        return [turn.to, *others]

    def counting(self, turn: Turn | None) -> "Match":
        """With this turn in the totals."""
        if turn is None:
            return self
        points, guessed = [side.points for side in self.sides], 0
        for card in turn.cards:
            if card.to is not None:
                guessed += 1
                points[card.to] += 1
                points[turn.side] += self.options.form == "each"
            elif card.seconds is not None:
                points[turn.side] -= self.skip_cost
        timed = [
            it for it in (self.fastest, self.hardest, *turn.cards) if it and it.seconds and not it.hidden
        ]
        return replace(
            self,
            sides=tuple(replace(side, points=new) for side, new in zip(self.sides, points, strict=True)),
            explained={**self.explained, turn.explainer: self.explained.get(turn.explainer, 0) + guessed},
            fastest=min((card for card in timed if card.to is not None), key=_seconds, default=None),
            hardest=max(timed, key=_seconds, default=None),
            played=self.played + turn.spent,
        )

    @cached_property
    def totals(self) -> "Match":
        return self.counting(self.last).counting(self.turn)

    @cached_property
    def leaders(self) -> list[int]:
        points = {number: side.points for number, side in enumerate(self.totals.sides) if side.members}
        return [side for side in points if points[side] == max(points.values())]

    @cached_property
    def is_over(self) -> bool:
        if self.turn or len(self.playable) < (2 if self.is_race else 1):
            return not self.turn
        if self.hat:
            return self.hat.round == HAT_ROUNDS
        if not self.is_race:
            return self.number >= self.length
        leader, *tied = self.leaders
        return self.even and not tied and self.totals.sides[leader].points >= self.options.goal


def _seconds(card: Card) -> float:
    return card.seconds or 0.0


@dataclass(frozen=True)
class View:
    """`hand` is the explainer's: the live word and those after it. `left` counts them with all the rest."""

    match: Match
    hand: tuple[str, ...] = ()
    left: int = 0
    wants: int = 0
    time_left: float | None = None  # while the clock runs, with the count of three in it

    @property
    def stage(self) -> Stage:
        turn, hat = self.match.turn, self.match.hat
        if turn is None:
            return "filling" if hat and (hat.owing or self.wants) else "ready"
        return "last" if turn.spent >= turn.limit else "paused" if self.time_left is None else "running"

    @property
    def count(self) -> float:
        """What is left of the count of three."""
        turn = self.match.coming
        return max(0.0, round((self.time_left or 0.0) - (turn.limit - turn.spent), 2))
