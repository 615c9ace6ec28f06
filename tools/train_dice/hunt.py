"""Trains a hunter: a network that meets nobody but one finished master, and learns to prey on it.

It starts as a copy of the master, so it is a match for it from the first, and it sees how the master reads
it. What it wins beyond half is a lower bound on how far the master can be exploited.
"""

from collections.abc import Callable

import numpy as np

from train_dice import learn
from train_dice.matches import Fixture, Matches
from train_dice.network import Weights
from train_dice.pool import Trait

LAPS = 150
TABLES = 4096
RATE = 0.004
ENTROPY = (0.04, 0.004)
REPORT_LAPS = 50


def hunt(master: Weights, laps: int, seed: int, report: Callable[[str], None]) -> Weights:
    """A hunter for two-player matches, half of them against the base and half against the reading master."""
    rng = np.random.default_rng(seed)
    matches = Matches(TABLES, (Fixture(2, "hunter", 1), Fixture(2, "hunter", 1, reads=False)), rng)
    sample = matches.deal().turn(np.arange(1))
    hunter = learn.Learner(sample, matches.characters, blocks=2, batch=1024, rng=rng)
    for own, copied in zip(hunter.player, master, strict=True):
        own[:] = copied
    for lap in range(laps):
        reward = matches.play(
            {Trait.HUNTER: hunter.play, Trait.MASTER: lambda turn, _: learn.play(master, turn, rng)}
        )
        entropy = np.full_like(reward, ENTROPY[0] * (ENTROPY[1] / ENTROPY[0]) ** (lap / laps))
        # The critic starts from nothing, and until it knows something its lessons would only do harm.
        weight = np.full_like(reward, lap >= laps // 20)
        hunter.learn(learn.Lessons(reward, entropy, np.zeros_like(reward), weight), RATE * (1 - lap / laps))
        if (lap + 1) % REPORT_LAPS == 0:
            report(f"hunter's lap {lap + 1}, won by the master: {matches.results()}")
    return hunter.player
