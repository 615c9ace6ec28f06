"""What a round is worth to each player: its effect on their chance to win the match."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from engine.liars_dice.bids import STARTING_DICE

MAX_SEATS = 4  # the largest table of training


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
def _rewards() -> NDArray[np.float32]:
    """[dice of each seat..., seat, loser]: match equity, scaled to -1 for a lost die and 1 for the rest."""
    table = np.zeros((*[STARTING_DICE + 1] * MAX_SEATS, MAX_SEATS + 1, MAX_SEATS + 1), np.float32)
    for counts in product(range(STARTING_DICE + 1), repeat=MAX_SEATS):
        live = [seat for seat, count in enumerate(counts) if count]
        for seat in live if len(live) > 1 else ():
            after = {loser: _less(counts, loser) for loser in live}
            worth = {loser: equity(left[seat:] + left[:seat]) for loser, left in after.items()}
            stake = (sum(worth.values()) - worth[seat]) / (len(live) - 1) - worth[seat]
            table[counts][seat, live] = [2 * (worth[loser] - worth[seat]) / stake - 1 for loser in live]
    return table


def stakes(counts: NDArray[np.int64]) -> NDArray[np.float32]:
    """[table, seat, loser], from the dice as [table, seat]."""
    return np.asarray(_rewards()[*counts.T[:MAX_SEATS]])


def _less(counts: tuple[int, ...], loser: int) -> tuple[int, ...]:
    return tuple(count - (seat == loser) for seat, count in enumerate(counts))
