"""A day's board and its rules. A position is the board and a list of moves, and nothing else."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from typing import Annotated, Literal

from base import codec
from base.codec import Between, Length
from base.errors import Malformed
from engine.words.cards import BOARD_SIZE, Word

AGENTS = 9
TURNS = 9

Card = Annotated[int, Between(0, BOARD_SIZE - 1)]
Move = Card | None  # None ends the turn
Outcome = Literal["won", "lost"]


@dataclass(frozen=True)
class Puzzle:
    """`clues` are all that the captain may say, with the agents meant. A bot needed `par` turns."""

    words: Annotated[tuple[Word, ...], Length(BOARD_SIZE, BOARD_SIZE)]
    agents: Annotated[tuple[Card, ...], Length(AGENTS, AGENTS)]
    assassin: Card
    clues: Mapping[str, tuple[Card, ...]]
    par: int = 0

    def colour(self, card: int) -> str:
        return "agent" if card in self.agents else "assassin" if card == self.assassin else "neutral"


@dataclass(frozen=True)
class Turn:
    clue: str
    meant: tuple[int, ...]
    opened: tuple[int, ...] = ()

    @property
    def guesses_left(self) -> int:
        return len(self.meant) + 1 - len(self.opened)


@dataclass(frozen=True)
class Position:
    puzzle: Puzzle
    turns: tuple[Turn, ...] = ()
    outcome: Outcome | None = None

    @property
    def opened(self) -> set[int]:
        return {card for turn in self.turns for card in turn.opened}

    @property
    def found(self) -> int:
        return len(self.opened.intersection(self.puzzle.agents))


def path(language: str) -> str:
    return f"assets/bots/daily_{language}.txt"


def read(lines: list[bytes], number: int) -> Puzzle:
    """One of a file's boards. Raises Malformed."""
    if number >= len(lines):
        raise Malformed("no such board")
    return codec.loads(Puzzle, lines[number])


def replay(puzzle: Puzzle, moves: Iterable[Move]) -> Position:
    return reduce(play, moves, _next_turn(Position(puzzle)))


def play(position: Position, move: Move) -> Position:
    """A move that the rules do not allow changes nothing."""
    if position.outcome or move in position.opened:
        return position
    if move is None:
        return _next_turn(position)
    *past, turn = position.turns
    turn = replace(turn, opened=(*turn.opened, move))
    position = replace(position, turns=(*past, turn))
    if move == position.puzzle.assassin:
        return replace(position, outcome="lost")
    if position.found == AGENTS:
        return replace(position, outcome="won")
    return position if move in position.puzzle.agents and turn.guesses_left else _next_turn(position)


def _next_turn(position: Position) -> Position:
    """The clue said least often, then the one for most closed agents, then the first.

    Stored attempts are replayed by this rule, and other builds follow it, so it must never change.
    """
    if len(position.turns) == TURNS:
        return replace(position, outcome="lost")
    opened, said = position.opened, [turn.clue for turn in position.turns]
    turns = [
        Turn(clue, closed)
        for clue, meant in position.puzzle.clues.items()
        if (closed := tuple(card for card in meant if card not in opened))
    ]
    turn = min(turns, key=lambda turn: (said.count(turn.clue), -len(turn.meant)))
    return replace(position, turns=(*position.turns, turn))
