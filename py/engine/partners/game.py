"""One game as everyone sees it: the words, the clues and what each guess turned out to be."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

from base.codec import Length
from base.game import PersonId, bot_number
from engine.partners.keys import AGENTS, SIDES, Keys, Kind, Place, Side
from engine.partners.missions import Mission, Terms, terms
from engine.words.cards import BOARD_SIZE, MAX_WORD, ClueNumber, Word

Allowance = Literal[11, 10, 9]
ALLOWANCES: tuple[Allowance, ...] = (11, 10, 9)

Board = Annotated[tuple[Word, ...], Length(BOARD_SIZE, BOARD_SIZE)]
Meant = Annotated[tuple[Place, ...], Length(0, BOARD_SIZE)]
Sides = Annotated[tuple[tuple[PersonId, ...], ...], Length(2, 2)]


@dataclass(frozen=True)
class Guess:
    """`kind` is the card on the key of the side that did not guess."""

    side: Side
    card: Place
    kind: Kind


@dataclass(frozen=True)
class Turn:
    """A clue said aloud has no word.

    It is `void` if a bot did not understand it, and `cut_short` if its key was lost with the host.
    """

    giver: Side
    word: Annotated[str, Length(0, MAX_WORD)]
    number: ClueNumber
    guesses: tuple[Guess, ...] = ()
    ended: bool = False
    void: bool = False
    cut_short: bool = False

    @property
    def found(self) -> int:
        return sum(guess.kind is Kind.AGENT for guess in self.guesses)

    @property
    def is_free(self) -> bool:
        """Whether it costs no turn, and its giver gives another clue."""
        return self.void or self.cut_short


@dataclass(frozen=True)
class Reveal:
    """What everyone is shown at the end. `meant` has the cards that each turn's giver counted."""

    keys: Keys
    meant: tuple[Meant, ...]


@dataclass(frozen=True)
class Game:
    """`spent` sides have had all their agents found. `overtime` holds the guesses after the last turn."""

    words: Board
    sides: Sides
    allowance: Allowance
    starter: Side
    mission: Mission | None = None
    turns: tuple[Turn, ...] = ()
    overtime: tuple[Guess, ...] = ()
    spent: frozenset[Side] = frozenset()
    redealt: Side | None = None  # whose key was lost with the host, and dealt again
    reveal: Reveal | None = None
    marks: Mapping[PersonId, Place] = field(default_factory=dict)  # the card that each guesser points at
    stand_ins: frozenset[PersonId] = frozenset()  # for whom a bot makes the next move
    left: frozenset[PersonId] = frozenset()  # they stay in `sides`, to be named in the result

    @cached_property
    def terms(self) -> Terms:
        return terms(self.allowance, self.mission)

    @cached_property
    def guesses(self) -> tuple[Guess, ...]:
        return (*(guess for turn in self.turns for guess in turn.guesses), *self.overtime)

    @cached_property
    def found(self) -> frozenset[int]:
        return frozenset(guess.card for guess in self.guesses if guess.kind is Kind.AGENT)

    @property
    def won(self) -> bool:
        return len(self.found) == AGENTS

    @property
    def misses_left(self) -> int | None:
        missed = sum(guess.kind is Kind.NEUTRAL for guess in self.guesses)
        return None if self.terms.misses is None else self.terms.misses - missed

    @property
    def is_over(self) -> bool:
        return bool(self.won or self.fatal or not (self.turns_left or self.terms.overtime))

    @property
    def fatal(self) -> Guess | None:
        """The guess that lost the game."""
        last = self.guesses[-1] if self.guesses else None
        one_too_many = self.overtime or self.misses_left == -1
        deadly = last and (last.kind is Kind.ASSASSIN or (last.kind is Kind.NEUTRAL and one_too_many))
        return last if deadly else None

    @property
    def turns_used(self) -> int:
        return sum(turn.ended and not turn.is_free for turn in self.turns)

    @property
    def turns_left(self) -> int:
        """The open turn counts as left."""
        return self.terms.turns - self.turns_used

    @property
    def turn(self) -> Turn | None:
        """The clue that is being guessed."""
        return self.turns[-1] if self.turns and not self.turns[-1].ended else None

    @property
    def may_stop(self) -> bool:
        return self.turn is not None and len(self.turn.guesses) >= self.terms.least

    @property
    def giver(self) -> int | None:
        """The side that must give a clue now."""
        if self.reveal or self.turn or not self.turns_left:
            return None
        last = self.turns[-1] if self.turns else None
        side = self.starter if last is None else last.giver if last.is_free else 1 - last.giver
        return 1 - side if side in self.spent else side

    @property
    def guessers(self) -> tuple[int, ...]:
        """The sides that may guess now."""
        if self.turn:
            return (1 - self.turn.giver,)
        if self.reveal or self.turns_left:
            return ()
        return tuple(side for side in SIDES if 1 - side not in self.spent)

    @property
    def movers(self) -> tuple[int, ...]:
        return self.guessers if self.giver is None else (self.giver,)

    def players(self, side: int) -> list[str]:
        return [who for who in self.sides[side] if who not in self.left]

    def side_of(self, who: str) -> int | None:
        return next((side for side in SIDES if who in self.players(side)), None)

    def has_people(self, side: int) -> bool:
        return not all(map(bot_number, self.players(side)))

    def missed(self, side: int) -> frozenset[int]:
        """The cards that this side guessed and found neutral."""
        return frozenset(each.card for each in self.guesses if (each.side, each.kind) == (side, Kind.NEUTRAL))

    def open_to(self, side: int) -> list[int]:
        """The cards that this side could still guess."""
        gone = self.found | self.missed(side)
        return [card for card in range(BOARD_SIZE) if card not in gone]

    def known(self, side: int) -> dict[int, Kind]:
        """What guesses have shown of this side's key."""
        return {guess.card: guess.kind for guess in self.guesses if guess.side != side}

    @property
    def closed_words(self) -> list[str]:
        """Those that either side could still guess."""
        return [self.words[card] for card in sorted({*self.open_to(0), *self.open_to(1)})]
