"""Thousands of rounds played in step, as arrays.

Seats are numbered from the opener, and faces by their place in FACES. Arrays that go by face have the
face first. A move is a face and a column: column 1 is the cheapest bid on that face, each further column
adds a die, and column 0, which on the standing face is the standing bid, challenges it.
"""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from bots.liars_dice import odds
from bots.liars_dice.features import COLUMNS, PASSED_OVER, TRUST, Memory
from bots.liars_dice.styles import CANDOUR, FACE, FACE_STYLES, TIE, Pick, Stage
from engine.liars_dice.bids import FACES, STARTING_DICE, WILD
from engine.liars_dice.scoring import cup_score
from train_dice.equity import stakes
from train_dice.tails import CUP_CODES, TRUSTS, Bools, Floats, Ints, chances

RANKS = np.arange(len(FACES))[:, None]
ONES = FACES.index(WILD)
CUPS = [cup for dice in range(STARTING_DICE + 1) for cup in odds.rolls(dice)]
PICKS = np.array(  # [style, stage, pick]
    [[[picks.get(pick, 0) for pick in Pick] for picks in style.picks] for style in FACE_STYLES], np.float32
)

_SHOWN = np.array([[cup.count(face) for cup in CUPS] for face in FACES])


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
    def __init__(self, counts: Ints, cups: Ints, party: Ints, readings: Floats) -> None:
        """`counts`, `cups` and `readings` go by [table, seat], with the live seats first."""
        tables = len(counts)
        self.counts, self.cups, self.party, self.readings = counts, cups, party, readings
        self.players = np.count_nonzero(counts, axis=1)
        self.dice = counts.sum(axis=1)
        self.stakes = stakes(counts)
        self.held = _scores()[:, party[:, None], cups]
        self.candour = readings[..., FACE] @ (PICKS @ np.array(CANDOUR, np.float32))
        self.memory = np.zeros((*counts.shape, len(FACES), len(Memory)), np.float32)
        self.lean = np.zeros((*counts.shape, len(FACES)), np.float32)
        self.evidence = np.ones(readings.shape)  # how likely each style makes the seat's moves so far
        self.code = CUP_CODES[counts].sum(axis=1)
        self.backers = np.zeros((len(FACES), tables), np.int64)  # the code of those who named the face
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
        tables, seat, named = turn.tables, turn.seat, face == RANKS
        quantity = turn.lowest[face, np.arange(len(face))] + column - 1
        memory = self.memory[tables, seat].transpose(2, 1, 0)
        news = named & (memory[Memory.NAMED] == 0)
        self.backers[:, tables] += news * CUP_CODES[self.counts[tables, seat]]
        told = np.where(named, 0.5 + 0.5 * news, -PASSED_OVER * (turn.lowest <= quantity))
        self.lean[tables, seat] += (told * self.candour[tables, seat, turn.stage]).T
        memory[Memory.NAMED] += 0.5 * named
        memory[Memory.LATEST] = named
        memory[Memory.FIRST] += named & turn.first_lap
        memory[Memory.HEIGHT] = np.where(named, 2 * quantity / self.dice[tables], memory[Memory.HEIGHT])
        memory[Memory.JUMP] = np.where(named, (column - 1) / 2, memory[Memory.JUMP])
        memory[Memory.PASSED] += 0.5 * (~named & (turn.lowest < quantity))
        self.memory[tables, seat] = np.minimum(memory, 2).transpose(2, 1, 0)
        self.quantity[tables], self.face[tables] = quantity, face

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

    @property
    def stage(self) -> Ints:
        return np.where(self.first_lap, Stage.REPLY if self.rounds.moves else Stage.OPENING, Stage.LATER)

    @cached_property
    def plain(self) -> Floats:
        return self.odds(TRUSTS.index(1.0))

    @cached_property
    def trusting(self) -> Floats:
        return self.odds(TRUSTS.index(TRUST))

    @cached_property
    def picks(self) -> Bools:
        """[pick, face, table]: the faces that each Pick leaves."""
        legal = self.lowest <= self.rounds.dice[self.tables]
        shown = _SHOWN[:, self.rounds.cups[self.tables, self.seat]]
        plain, trusting = self.plain[..., 1] * legal, self.trusting[..., 1] * legal
        most, least = shown >= shown[:ONES].max(axis=0), shown <= shown[:ONES].min(axis=0)
        middle = ~most & ~least
        picks = legal & np.array(
            [
                trusting >= trusting.max(axis=0) - TIE,
                plain >= plain.max(axis=0) - TIE,
                trusting >= trusting.max(axis=0) / 2 - TIE,
                most,
                np.where(middle.any(axis=0), middle, least),
                least,
                self.standing,
                legal,
            ]
        )
        return np.asarray(np.where(picks.any(axis=1, keepdims=True), picks, legal))

    def part(self, chosen: Bools) -> "Turn":
        """The same move at fewer tables. It shares the odds, which are slow to look up."""
        part = self.rounds.turn(self.tables[chosen])
        vars(part).update(plain=self.plain[:, chosen], trusting=self.trusting[:, chosen])
        return part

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
        rounds, tables, seat = self.rounds, self.tables, self.after(steps)
        own = CUP_CODES[rounds.counts[tables, seat]]
        backers = rounds.backers[:, tables] - own * (rounds.memory[tables, seat, :, Memory.NAMED].T > 0)
        others = rounds.code[tables] - own - backers
        return chances(trust, rounds.party[tables], backers, others, self.lowest - 1 - self.held(seat))
