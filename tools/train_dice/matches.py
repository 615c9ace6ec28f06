"""The matches of training: who sits where, and how often."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.liars_dice.bids import MAX_SEATS, STARTING_DICE
from train_dice import pool, reading
from train_dice.rounds import Rounds, Turn, roll
from train_dice.tails import Floats, Ints

Company = Callable[[int, np.random.Generator], Floats]  # draws so many characters
Mover = Callable[[Turn, Floats], tuple[Ints, Ints]]  # a face and a column, given all the characters


def _always(character: Floats) -> Company:
    return lambda count, _: np.tile(character, (count, 1))


def _any_of(*names: str) -> Company:
    def draw(count: int, rng: np.random.Generator) -> Floats:
        drawn = np.array([COMPANIES[name](count, rng) for name in names])
        return np.asarray(drawn[rng.integers(len(names), size=count), np.arange(count)])

    return draw


COMPANIES: dict[str, Company] = {
    "self": _always(pool.MASTER),
    "hunter": _always(pool.HUNTER),
    "reader": _always(pool.READER),
    "calculator": _always(pool.CALCULATOR),
    "counter": _always(pool.COUNTER),
    "strangers": pool.strangers,
    "tricksters": pool.tricksters,
    "scripted": _any_of("reader", "reader", "tricksters", "tricksters", "strangers"),
    "anyone": _any_of("self", "self", "reader", "tricksters", "strangers"),
}


class Fixture(NamedTuple):
    """A kind of match, in which the master takes one seat and `company` the others."""

    seats: int
    company: str
    share: float
    turns_into: str | None = None  # who takes over those seats in some of the rounds
    reads: bool = True  # if not, showdowns are forgotten, and the master plays its base


FIXTURES = (
    Fixture(2, "hunter", 26, reads=False),
    Fixture(2, "self", 6, reads=False),
    Fixture(2, "scripted", 4, reads=False),
    Fixture(2, "reader", 4, reads=False),
    Fixture(2, "hunter", 30),
    Fixture(2, "self", 6),
    Fixture(2, "scripted", 10, turns_into="hunter"),
    Fixture(2, "scripted", 4, turns_into="scripted"),
    Fixture(2, "tricksters", 7),
    Fixture(2, "strangers", 3),
    Fixture(2, "reader", 10),
    Fixture(2, "calculator", 1),
    Fixture(2, "counter", 0.7),
    Fixture(4, "anyone", 0.7, reads=False),
    Fixture(6, "anyone", 0.3, reads=False),
    Fixture(4, "anyone", 0.8),
    Fixture(6, "anyone", 0.3),
    Fixture(4, "reader", 1.2),
    Fixture(6, "reader", 0.8),
)

_SEATS = np.arange(MAX_SEATS)
_ROUNDS = np.arange(STARTING_DICE * MAX_SEATS)


class Matches:
    """Tables that never stand empty: a match that the master can no longer win gives way to a new one."""

    def __init__(self, tables: int, fixtures: tuple[Fixture, ...], rng: np.random.Generator) -> None:
        self.rng = rng
        self.kinds = list(product(fixtures, (False, True)))  # each under both scorings
        self.counts = np.zeros((tables, MAX_SEATS), np.int64)
        self.readings = np.tile(reading.UNREAD, (tables, MAX_SEATS, 1))
        self.casts = np.zeros((tables, MAX_SEATS, 2, len(pool.Trait)), np.float32)  # two characters a seat
        self.turned = np.zeros((tables, len(_ROUNDS)), np.int64)  # which of the two plays each round
        self.hero = np.zeros((tables, MAX_SEATS), bool)  # the seat whose wins are counted
        self.party, self.kind, self.round, self.reads = np.zeros((4, tables), np.int64)
        self.played, self.won = np.zeros((2, len(self.kinds)))
        self._seat(np.arange(tables))

    @property
    def characters(self) -> Floats:
        """[table, seat, trait], for the coming round."""
        tables = np.arange(len(self.round))
        return np.asarray(self.casts[tables, :, self.turned[tables, self.round]])

    def deal(self) -> Rounds:
        return Rounds(self.counts.copy(), roll(self.counts, self.rng), self.party.copy(), self.readings)

    def play(self, networks: dict[pool.Trait, Mover]) -> Floats:
        """One round at every table, with `networks` at the seats that have their trait.

        Returns the reward as [table, seat].
        """
        rounds, characters = self.deal(), self.characters
        everywhere = tables = np.arange(len(characters))
        loser = np.zeros_like(tables)
        while len(tables):
            turn = rounds.turn(tables)
            movers = characters[tables, turn.seat]
            face, column = np.zeros((2, len(tables)), np.int64)
            scripted = np.ones(len(tables), bool)
            for trait, network in networks.items():
                if (seats := movers[:, trait] > 0).any():
                    face[seats], column[seats] = network(turn.part(seats), characters)
                    scripted &= ~seats
            if scripted.any():
                moves = pool.play(turn.part(scripted), movers[scripted], self.rng)
                face[scripted], column[scripted] = moves
            reading.observe(turn, face, column)
            bids = column > 0
            loser[tables[~bids]] = rounds.loser(tables[~bids])
            tables = tables[bids]
            rounds.bid(rounds.turn(tables), face[bids], column[bids])
            rounds.moves += 1
        self._settle(rounds, loser)
        return rounds.stakes[everywhere, :, loser]

    def results(self) -> str:
        """The share won of the matches finished since the last call, under normal and party scoring."""
        rates = (self.won / np.maximum(self.played, 1)).reshape(-1, 2)
        self.played[:] = self.won[:] = 0
        return ", ".join(
            f"{seats} {company}{f'/{then}' * bool(then)}{' unread' * (not reads)} {normal:.0%} {party:.0%}"
            for ((seats, company, _, then, reads), _), (normal, party) in zip(
                self.kinds[::2], rates, strict=True
            )
            if company != "self"
        )

    def _settle(self, rounds: Rounds, loser: Ints) -> None:
        self.readings = np.where(self.reads[:, None, None], reading.after_showdown(rounds), self.readings)
        self.counts[np.arange(len(loser)), loser] -= 1
        self.round += 1
        self._start_from(loser)
        still_in = (self.counts * self.hero).sum(axis=1) > 0
        over = np.flatnonzero(~still_in | (self.counts[:, 1] == 0))
        np.add.at(self.played, self.kind[over], 1)
        np.add.at(self.won, self.kind[over], still_in[over])
        self._seat(over)

    def _start_from(self, opener: Ints) -> None:
        order = np.argsort((_SEATS - opener[:, None]) % MAX_SEATS + MAX_SEATS * (self.counts == 0))
        for by_seat in (self.counts, self.readings, self.casts, self.hero):
            by_seat[:] = by_seat[np.arange(len(order))[:, None], order]

    def _seat(self, tables: Ints) -> None:
        rng, shares = self.rng, np.array([fixture.share for fixture, _ in self.kinds])
        self.kind[tables] = rng.choice(len(self.kinds), len(tables), p=shares / shares.sum())
        self.round[tables], self.readings[tables] = 0, reading.UNREAD
        for kind, (fixture, party) in enumerate(self.kinds):
            chosen = tables[self.kind[tables] == kind]
            self.party[chosen], self.reads[chosen] = party, fixture.reads
            self.counts[chosen] = STARTING_DICE * (fixture.seats > _SEATS)
            for part, company in enumerate(filter(None, (fixture.company, fixture.turns_into))):
                drawn = COMPANIES[company](len(chosen) * fixture.seats, rng)
                self.casts[chosen, : fixture.seats, part] = drawn.reshape(-1, fixture.seats, len(pool.Trait))
            self.turned[chosen] = _turns(len(chosen), rng) if fixture.turns_into else 0
            hero = rng.integers(fixture.seats, size=len(chosen))
            self.casts[chosen, hero], self.hero[chosen] = pool.MASTER, hero[:, None] == _SEATS


def _turns(count: int, rng: np.random.Generator) -> Ints:
    """[match, round]: most seats change hands once, some every round or two, and some by chance."""
    once = rng.integers(2, 6, (count, 1)) <= _ROUNDS
    in_turn = _ROUNDS // rng.integers(1, 3, (count, 1)) % 2
    by_chance = rng.random((count, len(_ROUNDS))) < 0.4
    return np.choose(rng.choice(3, (count, 1), p=(0.55, 0.3, 0.15)), (once, in_turn, by_chance))
