"""The matches of training: who sits where, and what a round is worth to each of them."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np

from engine.liars_dice.bids import MAX_SEATS, STARTING_DICE
from train_dice import pool
from train_dice.rounds import NOBODY, Floats, Ints, Rounds, roll

SIZES = {2: 0.45, 3: 0.27, 4: 0.28}
COMPANIES = ("self", "strangers", "reader", "calculator", "counter")
_SEATS = np.arange(NOBODY + 1)


@cache
def equity(counts: tuple[int, ...]) -> float:
    """The first seat's chance to win the match, if a smaller cup loses a round a little more often."""
    if not counts[0] or not any(counts[1:]):
        return float(counts[0] > 0)
    risks = {seat: count**-0.25 for seat, count in enumerate(counts) if count}
    return float(
        sum(risk * equity(_less(counts, seat)) for seat, risk in risks.items()) / sum(risks.values())
    )


@cache
def _rewards() -> Floats:
    """[dice of each seat..., seat, loser]: match equity, scaled to -1 for a lost die and 1 for the rest."""
    table = np.zeros((*[STARTING_DICE + 1] * MAX_SEATS, NOBODY + 1, NOBODY + 1), np.float32)
    for counts in product(range(STARTING_DICE + 1), repeat=MAX_SEATS):
        live = [seat for seat, count in enumerate(counts) if count]
        for seat in live if len(live) > 1 else ():
            after = {loser: _less(counts, loser) for loser in live}
            worth = {loser: equity(left[seat:] + left[:seat]) for loser, left in after.items()}
            stake = (sum(worth.values()) - worth[seat]) / (len(live) - 1) - worth[seat]
            table[counts][seat, live] = [2 * (worth[loser] - worth[seat]) / stake - 1 for loser in live]
    return table


def rewards(rounds: Rounds) -> Floats:
    """[table, seat, loser]"""
    return np.asarray(_rewards()[*rounds.counts.T[:MAX_SEATS]])


def _less(counts: tuple[int, ...], loser: int) -> tuple[int, ...]:
    return tuple(count - (seat == loser) for seat, count in enumerate(counts))


class Matches:
    """Tables that never stand empty: a match that no learner can still win gives way to a new one."""

    def __init__(self, tables: int, shares: tuple[float, ...], rng: np.random.Generator) -> None:
        """`shares` says how often the learner meets each of COMPANIES."""
        self.shares, self.rng = shares, rng
        self.counts = np.zeros((tables, NOBODY + 1), np.int64)
        self.characters = np.zeros((tables, NOBODY + 1, len(pool.Trait)), np.float32)
        self.party, self.size, self.company = np.zeros((3, tables), np.int64)
        self.played: Counter[tuple[int, int]] = Counter()
        self.won: Counter[tuple[int, int]] = Counter()
        self._seat(np.arange(tables))

    def deal(self) -> Rounds:
        return Rounds(self.counts.copy(), roll(self.counts, self.rng), self.party.copy())

    def settle(self, loser: Ints) -> None:
        self.counts[np.arange(len(loser)), loser] -= 1
        self._start_from(loser)
        learning = (self.counts * self.characters[..., pool.Trait.LEARNER]).sum(axis=1) > 0
        over = np.flatnonzero(~learning | (self.counts[:, 1] == 0))
        for table in over:
            kind = int(self.size[table]), int(self.company[table])
            self.played[kind] += 1
            self.won[kind] += int(learning[table])
        self._seat(over)

    def _start_from(self, opener: Ints) -> None:
        order = np.argsort((_SEATS - opener[:, None]) % len(_SEATS) + len(_SEATS) * (self.counts == 0))
        self.counts = np.take_along_axis(self.counts, order, axis=1)
        self.characters = np.take_along_axis(self.characters, order[..., None], axis=1)

    def _seat(self, tables: Ints) -> None:
        rng, count = self.rng, len(tables)
        size = self.size[tables] = rng.choice(list(SIZES), count, p=list(SIZES.values()))
        company = self.company[tables] = rng.choice(len(COMPANIES), count, p=self.shares)
        self.party[tables] = rng.integers(2, size=count)
        self.counts[tables] = STARTING_DICE * (size[:, None] > _SEATS)
        regulars = np.array([pool.LEARNER, pool.LEARNER, pool.READER, pool.CALCULATOR, pool.COUNTER])
        characters = np.repeat(regulars[company, None], len(_SEATS), axis=1)
        strange = company == COMPANIES.index("strangers")
        for seat in _SEATS:
            characters[strange, seat] = pool.strangers(int(strange.sum()), rng)
        characters[np.arange(count), rng.integers(size)] = pool.LEARNER
        self.characters[tables] = characters
