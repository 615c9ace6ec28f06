"""The matches of training: who sits where, and how often."""

from itertools import product
from typing import NamedTuple

import numpy as np

from engine.liars_dice.bids import STARTING_DICE
from train_dice import pool
from train_dice.rounds import NOBODY, Ints, Rounds, roll

COMPANIES = {
    "hunter": pool.HUNTER,
    "self": pool.MASTER,
    "strangers": None,  # drawn anew for each seat
    "reader": pool.READER,
    "calculator": pool.CALCULATOR,
    "counter": pool.COUNTER,
}


class Fixture(NamedTuple):
    """A kind of match. One with a goal is played more often while the master wins less than that."""

    seats: int
    company: str
    share: float
    goal: float | None = None


FIXTURES = (
    Fixture(2, "hunter", 16),
    Fixture(2, "strangers", 8),
    Fixture(2, "reader", 8, goal=0.695),
    Fixture(2, "calculator", 11, goal=0.815),
    Fixture(2, "counter", 8, goal=0.905),
    Fixture(3, "self", 4),
    Fixture(3, "strangers", 4),
    Fixture(3, "reader", 4, goal=0.49),
    Fixture(4, "self", 3),
    Fixture(4, "strangers", 4),
    Fixture(4, "reader", 4, goal=0.38),
)
STEERING = 3.0  # a point short of the goal adds this many percent to a fixture's share
LEEWAY = 3.0  # but the share stays within this factor of where it began

_SEATS = np.arange(NOBODY + 1)


class Matches:
    """Tables that never stand empty: a match that the master can no longer win gives way to a new one."""

    def __init__(self, tables: int, fixtures: tuple[Fixture, ...], rng: np.random.Generator) -> None:
        self.rng = rng
        self.kinds = list(product(fixtures, (False, True)))  # each under both scorings
        self.shares = np.array([fixture.share for fixture, _ in self.kinds], float)
        self.counts = np.zeros((tables, NOBODY + 1), np.int64)
        self.characters = np.zeros((tables, NOBODY + 1, len(pool.Trait)), np.float32)
        self.party, self.kind = np.zeros((2, tables), np.int64)
        self.played, self.won = np.zeros((2, len(self.kinds)))
        self._seat(np.arange(tables))

    def deal(self) -> Rounds:
        return Rounds(self.counts.copy(), roll(self.counts, self.rng), self.party.copy())

    def settle(self, loser: Ints) -> None:
        self.counts[np.arange(len(loser)), loser] -= 1
        self._start_from(loser)
        still_in = (self.counts * self.characters[..., pool.Trait.MASTER]).sum(axis=1) > 0
        over = np.flatnonzero(~still_in | (self.counts[:, 1] == 0))
        np.add.at(self.played, self.kind[over], 1)
        np.add.at(self.won, self.kind[over], still_in[over])
        self._seat(over)

    def steer(self) -> str:
        """Adjusts the shares by the matches finished since the last call, and returns their results."""
        results = []
        for kind, (fixture, party) in enumerate(self.kinds):
            if not self.played[kind] or fixture.company == "self":
                continue
            rate = self.won[kind] / self.played[kind]
            if fixture.goal is not None:
                share = self.shares[kind] * np.exp(STEERING * (fixture.goal - rate))
                self.shares[kind] = np.clip(share, fixture.share / LEEWAY, fixture.share * LEEWAY)
            results.append(f"{fixture.seats} {fixture.company}{' party' * party} {rate:.0%}")
        self.played[:] = self.won[:] = 0
        return ", ".join(results)

    def _start_from(self, opener: Ints) -> None:
        order = np.argsort((_SEATS - opener[:, None]) % len(_SEATS) + len(_SEATS) * (self.counts == 0))
        self.counts = np.take_along_axis(self.counts, order, axis=1)
        self.characters = np.take_along_axis(self.characters, order[..., None], axis=1)

    def _seat(self, tables: Ints) -> None:
        rng = self.rng
        self.kind[tables] = rng.choice(len(self.kinds), len(tables), p=self.shares / self.shares.sum())
        for kind, ((size, company, _, _), party) in enumerate(self.kinds):
            chosen, regular = tables[self.kind[tables] == kind], COMPANIES[company]
            self.party[chosen] = party
            self.counts[chosen] = STARTING_DICE * (size > _SEATS)
            for seat in range(size):
                self.characters[chosen, seat] = (
                    pool.strangers(len(chosen), rng) if regular is None else regular
                )
            self.characters[chosen, rng.integers(size, size=len(chosen))] = pool.MASTER
