"""Trains the master against the pool, against itself, and against a hunter.

The hunter is a second learner that meets nobody but the master, and so learns to prey on its habits.
Without it the master would grow as credulous as the pool is honest.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from train_dice import pool
from train_dice.learn import Learner
from train_dice.matches import FIXTURES, Fixture, Matches
from train_dice.network import Weights
from train_dice.rounds import Floats

STEERING_LAPS = 25
HUNT_LAPS = 150  # after so many the hunter loosens its play again, to look for a new weakness


@dataclass(frozen=True)
class Plan:
    """A pair of numbers runs from the first to the second."""

    laps: int = 1700  # a lap is one round at every table
    tables: int = 4096
    seed: int = 1
    fixtures: tuple[Fixture, ...] = FIXTURES
    rate: float = 0.008  # falls to nothing by the last lap
    entropy: tuple[float, float] = (0.07, 0.03)
    hunter_entropy: tuple[float, float] = (0.1, 0.025)


class League:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.rng = plan, np.random.default_rng(plan.seed)
        self.matches = Matches(plan.tables, plan.fixtures, self.rng)
        sample = self.matches.deal().turn(np.arange(1))
        self.master = Learner(sample, self.matches.characters, blocks=2, batch=1024, rng=self.rng)
        self.hunter = Learner(sample, self.matches.characters, blocks=1, batch=256, rng=self.rng)

    def train(self, report: Callable[[str], None]) -> Weights:
        plan = self.plan
        for lap in range(plan.laps):
            progress, hunt = lap / plan.laps, lap % HUNT_LAPS / HUNT_LAPS
            reward = self._play()
            self.master.learn(reward, plan.rate * (1 - progress), _between(*plan.entropy, progress))
            self.hunter.learn(reward, plan.rate, _between(*plan.hunter_entropy, hunt))
            if (lap + 1) % STEERING_LAPS == 0:
                report(f"lap {lap + 1}: {self.matches.steer()}")
        return self.master.player

    def _play(self) -> Floats:
        """One round at every table. Returns the reward as [table, seat]."""
        rounds, characters = self.matches.deal(), self.matches.characters
        everywhere = tables = np.arange(self.plan.tables)
        loser = np.zeros_like(tables)
        while len(tables):
            movers = characters[tables, rounds.moves % rounds.players[tables]]
            face, column = np.zeros((2, len(tables)), np.int64)
            masters, hunters = movers[:, pool.Trait.MASTER] > 0, movers[:, pool.Trait.HUNTER] > 0
            for learner, seats in ((self.master, masters), (self.hunter, hunters)):
                if seats.any():
                    face[seats], column[seats] = learner.play(rounds.turn(tables[seats]), characters)
            if (rest := ~masters & ~hunters).any():
                face[rest], column[rest] = pool.play(rounds.turn(tables[rest]), movers[rest], self.rng)
            bids = column > 0
            loser[tables[~bids]] = rounds.loser(tables[~bids])
            tables = tables[bids]
            rounds.bid(rounds.turn(tables), face[bids], column[bids])
            rounds.moves += 1
        self.matches.settle(loser)
        return rounds.stakes[everywhere, :, loser]


def _between(first: float, last: float, progress: float) -> float:
    return float(first * (last / first) ** progress)
