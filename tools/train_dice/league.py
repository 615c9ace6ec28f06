"""Trains the master against the pool, against itself, and against a hunter.

The hunter is a second, quicker learner that meets nobody but the master and sees how the master reads it.
Wherever the master has a habit, or believes a reading too readily, the hunter makes it pay.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from train_dice.learn import Learner, Lessons
from train_dice.matches import FIXTURES, Fixture, Matches
from train_dice.network import Weights
from train_dice.pool import Trait

REPORT_LAPS = 50
UNREAD_WEIGHT = 0.5  # of a first round against the pool, since that round is played by the base
POOL_ENTROPY = 0.4  # the pool learns nothing, so there is less to gain by mixing against it


@dataclass(frozen=True)
class Plan:
    """A pair of numbers runs from the first to the second."""

    laps: int = 1500  # a lap is one round at every table
    tables: int = 4096
    seed: int = 1
    fixtures: tuple[Fixture, ...] = FIXTURES
    rate: tuple[float, float] = (0.008, 0.0003)
    hunter_rate: float = 0.004
    magnet: float = 0.15
    entropy: tuple[float, float] = (0.08, 0.03)


class League:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.rng = plan, np.random.default_rng(plan.seed)
        self.matches = Matches(plan.tables, plan.fixtures, self.rng)
        sample = self.matches.deal().turn(np.arange(1))
        self.master = Learner(sample, self.matches.characters, blocks=2, batch=1024, rng=self.rng)
        self.hunter = Learner(sample, self.matches.characters, blocks=2, batch=1024, rng=self.rng)

    def train(self, report: Callable[[str], None]) -> Weights:
        for lap in range(self.plan.laps):
            self.lap(lap / self.plan.laps)
            if (lap + 1) % REPORT_LAPS == 0:
                report(f"lap {lap + 1}: {self.matches.results()}")
        return self.master.player

    def lap(self, progress: float) -> None:
        plan, matches = self.plan, self.matches
        learners = matches.characters[..., [Trait.MASTER, Trait.HUNTER]].sum(axis=-1) * (matches.counts > 0)
        alone = learners * (learners.sum(axis=1, keepdims=True) == 1)
        entropy = _between(*plan.entropy, progress) * (1 - alone * (1 - POOL_ENTROPY))
        weight = 1 - alone * (matches.round == 0)[:, None] * (1 - UNREAD_WEIGHT)
        reward = matches.play({Trait.MASTER: self.master.play, Trait.HUNTER: self.hunter.play})
        lessons = Lessons(reward, entropy, np.full_like(reward, plan.magnet), weight)
        self.master.learn(lessons, _between(*plan.rate, progress))
        self.hunter.learn(lessons._replace(magnet=np.zeros_like(reward)), plan.hunter_rate)


def _between(first: float, last: float, progress: float) -> float:
    return float(first * (last / first) ** progress)
