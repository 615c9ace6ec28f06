"""What the master makes of the showdowns, and what it does about it."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks._dice_rivals import TRICKS
from benchmarks.dice import wins
from bots.liars_dice import Level, choose, styles
from bots.liars_dice.odds import rolls
from bots.liars_dice.position import Position, as_move, draw
from bots.liars_dice.reading import candour, read
from bots.liars_dice.styles import Stage
from engine.liars_dice.bids import Bid
from engine.liars_dice.table import Showdown, View

CUPS = ((2, 3, 4, 5, 6), (2, 2, 2, 3, 4))
HONEST, FALSE = (Showdown(CUPS, 1, (Bid(2, face), Bid(3, 4), Bid(4, 2)), party=False) for face in (2, 6))


def facing(*rounds, hand=(2, 3, 4, 5, 5), bid=(3, 6)):
    """Seat 1 has opened with `bid`."""
    return View(0, False, hand, (5, 5), 1, (Bid(*bid),), turn=0, rounds=rounds)


def belief_in_openings(*rounds):
    return candour(read(facing(*rounds))[1], Stage.OPENING)


def test_each_habit_is_some_style_before_and_after_a_showdown():
    for reading in (styles.PRIOR, *read(facing(HONEST, FALSE))):
        assert [sum(reading[habit]) for habit in styles.HABITS] == pytest.approx([1, 1, 1])


def test_belief_goes_as_far_as_the_evidence():
    beliefs = [belief_in_openings(*rounds) for rounds in ([FALSE] * 4, [FALSE], [], [HONEST], [HONEST] * 4)]
    assert beliefs == sorted(beliefs)
    assert beliefs[0] < -0.4 < beliefs[1]
    assert beliefs[-1] > 0.8


def test_a_player_who_changes_their_ways_is_read_anew():
    assert (
        belief_in_openings(*[HONEST] * 4, *[FALSE] * 3) < 0 < belief_in_openings(*[FALSE] * 4, *[HONEST] * 3)
    )


def test_readings_follow_their_players_round_the_table_and_past_an_empty_seat():
    past = Showdown(((), *CUPS, CUPS[0]), 2, (Bid(3, 6),), party=False)
    view = View(3, False, CUPS[0], past.counts, 3, (), turn=3, rounds=(past,) * 4)
    _, silent, liar = read(view)
    assert silent == pytest.approx(styles.PRIOR)
    assert candour(liar, Stage.OPENING) < -0.3


def test_before_any_showdown_the_master_plays_its_base(master):
    for hand in list(rolls(5))[::25]:
        view = facing(hand=hand)
        assert master.adapted(view) == master.strategy(*Position.of(view))


def test_the_master_doubts_a_player_who_has_opened_falsely(master):
    def challenges(past):
        views = ((facing(*[past] * 4, hand=hand), chance) for hand, chance in list(rolls(5).items())[::5])
        return sum(chance * master.adapted(view).get(None, 0) for view, chance in views)

    assert challenges(FALSE) > 1.5 * challenges(HONEST)


def test_choose_adapts_and_keeps_nothing_from_one_match_to_the_next(master):
    view = facing(*[FALSE] * 4)
    moves = [choose(Level.MASTER, view, Random(seed), master) for seed in range(20)]
    assert moves == [as_move(draw(master.adapted(view), Random(seed))) for seed in range(20)]
    assert master.adapted(view) != master.adapted(replace(view, rounds=()))
    assert master.adapted(replace(view, rounds=())) == master.strategy(*Position.of(view))


@pytest.mark.parametrize("rival", [TRICKS["false first bid"], TRICKS["false from round 4"]])
def test_the_master_beats_a_false_bidder(rival, master):
    assert wins(master.adapted, [rival], games=60, party=False, seed=1) >= 36
