"""Thousands of rounds played in step, as arrays.

Seats are numbered from the opener, and faces by their place in FACES. Arrays that go by face have the
face first. A move is a face and a column: column 1 is the cheapest bid on that face, each further column
adds a die, and column 0, which on the standing face is the standing bid, challenges it.
"""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bots.liars_dice import odds
from bots.liars_dice.features import COLUMNS, TRUST, Memory
from engine.liars_dice.bids import FACES, STARTING_DICE, WILD
from engine.liars_dice.scoring import cup_score
from train_dice.equity import MAX_SEATS, stakes

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

TRUSTS = (1.0, TRUST, 1.6, 4.0)  # the degrees of trust for which odds are tabulated
RANKS = np.arange(len(FACES))[:, None]
ONES = FACES.index(WILD)
NOBODY = MAX_SEATS  # a spare seat with no dice, which stands for the players that a table lacks
CUPS = [cup for dice in range(STARTING_DICE + 1) for cup in odds.rolls(dice)]

_MISSING = range(-COLUMNS, 30)
_CUP_KINDS = 2 * (STARTING_DICE + 1)


@cache
def _tails() -> Floats:
    """[trust, party, wild, three closed cups, missing, column], a cup being 2 * dice + has named the face."""
    kinds = range(_CUP_KINDS)
    rows = []
    for trust, party, face, *cups in product(TRUSTS, (False, True), (FACES[0], WILD), kinds, kinds, kinds):
        closed = [(int(cup) // 2, trust if cup % 2 else 1.0) for cup in cups]
        tail = odds.tail(closed, int(face), bool(party))
        rows.append([odds.at_least(missing, tail) for missing in _MISSING])
    table = np.array(rows, np.float32).reshape(len(TRUSTS), 2, 2, _CUP_KINDS**3, -1)
    return sliding_window_view(table, COLUMNS, axis=-1)


@cache
def _scores() -> Ints:
    """[face, party, cup]"""
    return np.array([[[cup_score(cup, f, party) for cup in CUPS] for party in (False, True)] for f in FACES])


def roll(counts: Ints, rng: np.random.Generator) -> Ints:
    """A cup for each of `counts`, as an index into CUPS."""
    # The chances of each size of cup add up to 1, so those of `dice` dice span [dice, dice + 1).
    edges = np.cumsum([odds.rolls(len(cup))[cup] for cup in CUPS])
    return np.searchsorted(edges, counts + rng.uniform(1e-9, 1 - 1e-9, counts.shape))


class Rounds:
    def __init__(self, counts: Ints, cups: Ints, party: Ints) -> None:
        """`counts` and `cups` are [table, seat], with the live seats first and NOBODY last."""
        tables = len(counts)
        self.counts, self.party = counts, party
        self.players = np.count_nonzero(counts, axis=1)
        self.dice = counts.sum(axis=1)
        self.stakes = stakes(counts)
        self.held = _scores()[:, party[:, None], cups]
        self.memory = np.zeros((tables, NOBODY + 1, len(FACES), len(Memory)), np.float32)
        self.quantity = np.zeros(tables, np.int64)
        self.face = np.full(tables, ONES)
        self.moves = 0

    def turn(self, tables: Ints) -> "Turn":
        players, face = self.players[tables], self.face[tables]
        if self.moves:
            lowest = self.quantity[tables] + (face >= RANKS)
        else:
            lowest = np.where(RANKS == ONES, 1, players)
        return Turn(self, tables, self.moves % players, lowest, (face == RANKS) & (self.moves > 0))

    def bid(self, turn: "Turn", face: Ints, column: Ints) -> None:
        named = face == RANKS
        quantity = turn.lowest[face, np.arange(len(face))] + column - 1
        memory = self.memory[turn.tables, turn.seat].transpose(2, 1, 0)
        memory[Memory.NAMED] += 0.5 * named
        memory[Memory.LATEST] = named
        if turn.first_lap.any():
            memory[Memory.FIRST] += named & turn.first_lap
        memory[Memory.HEIGHT] = np.where(named, 2 * quantity / self.dice[turn.tables], memory[Memory.HEIGHT])
        memory[Memory.JUMP] = np.where(named, (column - 1) / 2, memory[Memory.JUMP])
        memory[Memory.PASSED] += 0.5 * (~named & (turn.lowest < quantity))
        self.memory[turn.tables, turn.seat] = np.minimum(memory, 2).transpose(2, 1, 0)
        self.quantity[turn.tables], self.face[turn.tables] = quantity, face

    def loser(self, tables: Ints) -> Ints:
        """Who loses a die if the standing bid is challenged now."""
        holds = self.held[self.face[tables], tables].sum(axis=1) >= self.quantity[tables]
        return np.asarray((self.moves - 1 + holds) % self.players[tables])


@dataclass(frozen=True)
class Turn:
    """The present move at some of the tables."""

    rounds: Rounds
    tables: Ints
    seat: Ints
    lowest: Ints  # [face, table]: the quantity of the cheapest bid
    standing: Bools  # [face, table]

    @property
    def first_lap(self) -> Bools:
        return np.asarray(self.rounds.moves < self.rounds.players[self.tables])

    def after(self, steps: int) -> Ints:
        """The seat so many places after the mover's."""
        return np.asarray((self.seat + steps) % self.rounds.players[self.tables])

    def held(self, seat: Ints) -> Ints:
        return self.rounds.held[:, self.tables, seat]

    def quantities(self) -> Ints:
        return self.lowest[..., None] + np.arange(-1, COLUMNS - 1)

    def legal(self) -> Bools:
        """[face, table, column]"""
        legal: Bools = self.quantities() <= self.rounds.dice[self.tables, None]
        legal[..., 0] = self.standing
        return legal

    def odds(self, trust: Ints | int, steps: int = 0) -> Floats:
        """[face, table, column]: each bid's chance in the eyes of the seat `steps` after the mover."""
        rounds, tables = self.rounds, self.tables
        cups = np.zeros_like(self.lowest)
        for offset in range(1, MAX_SEATS):
            seat = np.where(offset < rounds.players[tables], self.after(steps + offset), NOBODY)
            named = rounds.memory[tables, seat, :, Memory.NAMED].T > 0
            cups = cups * _CUP_KINDS + 2 * rounds.counts[tables, seat] + named
        missing = np.maximum(self.lowest - 1 - self.held(self.after(steps)), _MISSING.start)
        wild = (RANKS == ONES).astype(np.int64)
        return np.asarray(_tails()[trust, rounds.party[tables], wild, cups, missing - _MISSING.start])
