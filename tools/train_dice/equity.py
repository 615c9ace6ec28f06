"""What a round is worth to each player: its effect on their chance to win the match."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.liars_dice.bids import MAX_SEATS, STARTING_DICE

_SEATS = np.arange(MAX_SEATS)


@cache
def _equities() -> NDArray[np.float64]:
    """[dice of each seat..., seat]: the chance to win, if a smaller cup loses a round a little more often."""
    counts = np.indices([STARTING_DICE + 1] * MAX_SEATS)
    risks = (counts > 0) * np.maximum(counts, 1) ** -0.25
    risks /= np.maximum(risks.sum(axis=0), 1e-9)
    decided = (counts[0] == 0) | (counts[1:].sum(axis=0) == 0)
    first = (counts[0] > 0).astype(float)
    for _ in range(STARTING_DICE * MAX_SEATS):
        first = np.where(decided, first, sum(risks[seat] * np.roll(first, 1, seat) for seat in _SEATS))
    return np.stack([first.swapaxes(0, seat) for seat in _SEATS], axis=-1)


def stakes(counts: NDArray[np.int64]) -> NDArray[np.float32]:
    """[table, seat, loser] from [table, seat]: match equity, as -1 for a lost die and 1 for the rest."""
    live = counts > 0
    after = np.maximum(counts.T[:, :, None] - np.eye(MAX_SEATS, dtype=int)[:, None], 0)
    worth = _equities()[*after].transpose(0, 2, 1)
    gain = (worth - worth[:, _SEATS, _SEATS, None]) * live[:, None]
    stake = gain.sum(axis=2, keepdims=True) / (live.sum(axis=1) - 1)[:, None, None]
    return np.asarray(2 * gain / np.maximum(stake, 1e-12) - 1, np.float32)
