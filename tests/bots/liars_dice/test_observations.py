from dataclasses import replace

import pytest

from bots.liars_dice.observations import Habit, Observation, observe
from engine.liars_dice.bids import Bid
from engine.liars_dice.table import Showdown, View

CUPS = ((2, 2, 2, 3, 4), (3, 4, 5, 5, 6))


def after(rounds, *bids, opener=0):
    """The view after so many rounds that all went the same way."""
    past = Showdown(CUPS, opener, tuple(Bid(*bid) for bid in bids), party=False)
    return View(0, False, CUPS[0], (5, 5), 0, (), turn=0, rounds=(past,) * rounds)


@pytest.mark.parametrize(
    ("habit", "opener", "bids"),
    [
        (Habit.FALSE_FIRST_BID, 0, [(2, 6)]),
        (Habit.FALSE_RAISES, 0, [(2, 2), (2, 3), (2, 6)]),
        (Habit.HONEST_BIDS, 0, [(2, 2)]),
        (Habit.SAME_FACE, 1, [(2, 3), (3, 3)]),
        (Habit.EARLY_CHALLENGES, 1, [(2, 3)]),
        (Habit.LATE_CHALLENGES, 1, [(4, 6), (5, 2)]),
        (Habit.JUMPS, 0, [(4, 3)]),
        (Habit.SMALL_STEPS, 0, [(2, 3)]),
    ],
)
def test_a_habit_is_noticed_once_it_is_no_coincidence(habit, opener, bids):
    assert Observation(habit, times=12, chances=12) in observe(after(12, *bids, opener=opener), 0)
    assert observe(after(1, *bids, opener=opener), 0) == ()


def test_a_habit_is_laid_at_its_own_players_door_whoever_looks():
    view = after(5, (2, 6))
    assert observe(view, 0) == observe(replace(view, seat=1, hand=CUPS[1]), 0)
    assert [seen.habit for seen in observe(view, 0)] == [Habit.FALSE_FIRST_BID]
    assert Habit.FALSE_FIRST_BID not in [seen.habit for seen in observe(view, 1)]


def test_the_count_includes_the_times_that_the_habit_did_not_show():
    view = replace(after(0, (2, 6)), rounds=after(5, (2, 6)).rounds + after(1, (2, 2)).rounds)
    assert observe(view, 0) == (Observation(Habit.FALSE_FIRST_BID, times=5, chances=6),)


def test_a_player_who_mixes_shows_nothing():
    rounds = sum((after(2, bid).rounds for bid in [(2, 6), (3, 2), (2, 3), (2, 2)]), ())
    assert observe(replace(after(0, (2, 6)), rounds=rounds), 0) == ()


def test_moves_that_a_bot_made_for_a_player_are_not_theirs():
    assert observe(after(6, (2, 6)), 0, stood_in={(1, 0), (2, 1)}) == (
        Observation(Habit.FALSE_FIRST_BID, 5, 5),
    )
