from collections import Counter
from functools import partial

import pytest

from base.errors import Malformed
from bots.liars_dice import Level, Master, datafile, strategy
from bots.liars_dice.network import Matrix
from bots.liars_dice.odds import rolls
from engine.liars_dice.scoring import matches
from train_dice.exploit import exploitability


@pytest.mark.parametrize("party", [False, True])
@pytest.mark.parametrize("dice", [(1, 1), (2, 1), (1, 2)])
def test_a_perfect_opponent_gains_next_to_nothing_in_an_endgame(dice, party, master):
    assert -1e-9 <= exploitability(dice, party, partial(strategy, Level.MASTER, master=master)) <= 0.002


def test_a_perfect_opponent_gains_much_from_a_plain_level():
    assert exploitability((1, 1), False, partial(strategy, Level.MEDIUM)) > 0.1


def test_the_master_varies_its_bluffs(master):
    bluffs, mixing = Counter(), 0
    for hand, chance in rolls(5).items():
        mix = master.strategy(hand, (5, 5), ((2, 3),), False)
        mixing += chance * (max(mix.values()) < 0.9)
        for choice, share in mix.items():
            if choice and matches(hand, choice[1]) == 0:
                bluffs[choice] += chance * share
    assert 0.02 < bluffs.total() < 0.5
    assert sum(share > 0.002 for share in bluffs.values()) >= 3
    assert mixing > 0.3


def test_the_master_never_challenges_what_its_own_cup_makes_true(master):
    crawl = ((1, 1), (2, 2), (2, 3), (2, 4), (2, 5), (2, 6))
    for length in range(1, len(crawl) + 1):
        for others in range(1, 6):
            assert None not in master.strategy((1, 1), (2, others), crawl[:length], False)


def test_the_order_of_the_dice_in_a_hand_does_not_matter(master):
    assert master.strategy([5, 2], [2, 1], [], False) == master.strategy((2, 5), (2, 1), (), False)


def test_the_data_is_within_its_limit(data):
    assert len(data) <= 1_000_000


def test_damaged_data_is_refused(data):
    for damaged in (b"", b"<!doctype html>", data[:-1], data[:500] + data[501:], datafile.pack([])):
        with pytest.raises(Malformed):
            Master(damaged)


def test_a_packed_matrix_multiplies_numbers_of_either_sign():
    matrix = Matrix([1, -2, 3, -4000, 5000, -6000], columns=3)
    assert matrix.unpack(matrix.times([-7, 1000])) == (-4_000_007, 5_000_014, -6_000_021)
