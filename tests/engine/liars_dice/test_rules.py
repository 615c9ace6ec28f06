"""One test for each line of the rules."""

from dataclasses import replace
from random import Random

import pytest

from base.env import Env
from base.errors import Refused
from engine.liars_dice.bids import FACES, Bid, Challenge, NextRound, legal_bids, objection
from engine.liars_dice.match import apply, start, view
from engine.liars_dice.played import CupsOpen
from engine.liars_dice.scoring import cup_score
from engine.liars_dice.table import Showdown
from tests.support.games.liars_dice import match_at as table


def env(seed=0):
    return Env(0, Random(seed))


def play(match, *actions):
    for action in actions:
        match = apply(match, view(match, 0).turn or 0, action, env())
    return match


def refusal(match, *actions):
    with pytest.raises(Refused) as caught:
        play(match, *actions)
    return caught.value.reason


FULL = table("12345", "23456", "11666")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_everyone_has_five_dice_and_sees_their_own(seats):
    match = start(seats, False, env())
    assert view(match, 0).counts == (5,) * seats
    assert tuple(view(match, seat).hand for seat in range(seats)) == match.cups


@pytest.mark.parametrize("seats", [1, 7])
def test_a_match_has_two_to_six_seats(seats):
    with pytest.raises(ValueError, match="two to six"):
        start(seats, False, env())


def test_the_first_opener_is_random():
    assert {view(start(4, False, env(seed)), 0).turn for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize("party", [False, True])
def test_the_scoring_holds_for_the_match(party):
    match = play(start(2, party, env()), Bid(2, 2), Challenge(), NextRound())
    assert view(match, 0).party is party


@pytest.mark.parametrize(
    ("first", "second"),
    [(Bid(2, 5), Bid(3, 3)), (Bid(3, 4), Bid(3, 5)), (Bid(3, 6), Bid(3, 1)), (Bid(3, 1), Bid(4, 2))],
)
def test_a_later_bid_has_more_dice_or_a_higher_face(first, second):
    assert view(play(table("12345", "12345"), first, second), 0).standing == second


@pytest.mark.parametrize(
    ("first", "second"),
    [(Bid(3, 4), Bid(3, 4)), (Bid(3, 4), Bid(3, 3)), (Bid(4, 2), Bid(3, 1)), (Bid(3, 1), Bid(3, 6))],
)
def test_any_other_bid_is_too_low(first, second):
    assert refusal(FULL, first, second) == "bid_too_low"


def test_after_ones_only_the_quantity_can_rise():
    assert min(bid.quantity for bid in view(play(FULL, Bid(3, 1)), 1).legal_bids) == 4


@pytest.mark.parametrize("party", [False, True])
def test_the_quantity_never_exceeds_the_dice_in_play(party):
    match = table("44", "4", party=party)
    assert Bid(3, 4) in view(match, 0).legal_bids
    assert refusal(match, Bid(4, 4)) == "too_many_dice"


def test_the_first_bid_is_at_least_the_number_of_players_still_in():
    assert refusal(FULL, Bid(2, 6)) == "opening_too_low"
    assert Bid(3, 2) in view(FULL, 0).legal_bids
    assert Bid(2, 2) in view(table("12", "", "34"), 0).legal_bids


def test_a_first_bid_on_ones_may_be_a_single_one():
    assert view(FULL, 0).legal_bids[0] == Bid(1, 1)


def test_the_minimum_binds_the_first_bid_only():
    assert view(play(FULL, Bid(1, 1), Bid(2, 2)), 0).standing == Bid(2, 2)


def test_ones_count_as_the_face_that_was_bid():
    assert play(FULL, Bid(3, 6), Challenge()).played.rounds[0].total == 7


def test_for_a_bid_on_ones_only_ones_count():
    assert play(FULL, Bid(3, 1), Challenge()).played.rounds[0].total == 3


def test_ones_stay_wild_after_a_bid_on_ones():
    assert play(FULL, Bid(1, 1), Bid(3, 6), Challenge()).played.rounds[0].total == 7


def test_there_is_no_challenge_before_the_first_bid():
    assert not view(FULL, 0).may_challenge
    assert refusal(FULL, Challenge()) == "nothing_to_challenge"


def test_only_a_challenge_is_left_after_the_highest_bid():
    seen = view(play(FULL, Bid(15, 1)), 1)
    assert (seen.legal_bids, seen.may_challenge) == ((), True)


@pytest.mark.parametrize("action", [Bid(5, 5), Challenge()])
def test_players_act_on_their_own_turn(action):
    match = play(FULL, Bid(3, 3))
    assert (view(match, 2).legal_bids, view(match, 2).may_challenge) == ((), False)
    with pytest.raises(Refused, match="not_your_turn"):
        apply(match, 2, action, env())


def test_a_challenge_opens_all_cups():
    assert view(play(FULL, Bid(3, 3), Challenge()), 2).showdown.cups == FULL.cups


def test_a_total_that_reaches_the_bid_costs_the_challenger_a_die():
    assert view(play(FULL, Bid(7, 6), Challenge()), 0).counts == (5, 4, 5)


def test_a_smaller_total_costs_the_bidder_a_die():
    assert view(play(FULL, Bid(8, 6), Challenge()), 0).counts == (4, 5, 5)


@pytest.mark.parametrize(
    ("face", "cup", "adds"),
    [
        (4, (4, 4, 4), 5),
        (4, (1, 1, 1), 5),
        (4, (1, 4, 4), 4),
        (4, (1, 4, 5), 2),
        (4, (4,), 3),
        (4, (1,), 3),
        (4, (5,), 0),
        (4, (), 0),
        (1, (1, 1), 4),
        (1, (1, 4), 1),
        (1, (4, 4), 0),
    ],
)
def test_party_scoring_adds_at_most_one_bonus_a_cup(face, cup, adds):
    assert cup_score(cup, face, party=True) == adds


@pytest.mark.parametrize(("party", "loser"), [(False, 0), (True, 1)])
def test_bonuses_are_added_before_the_comparison(party, loser):
    assert play(table("44", "23", party=party), Bid(4, 4), Challenge()).played.rounds[0].loser == loser


def test_everyone_rolls_again_and_the_loser_opens():
    match = play(FULL, Bid(7, 6), Challenge(), NextRound())
    assert (view(match, 0).turn, view(match, 0).bids) == (1, ())
    assert all(new != old for new, old in zip(match.cups, FULL.cups, strict=True))


def test_the_next_round_waits_for_a_challenge():
    assert refusal(FULL, NextRound()) == "round_not_over"


@pytest.mark.parametrize("out", range(4))
def test_when_a_player_is_out_the_next_one_opens_and_no_turn_is_skipped(out):
    cups = ["2" if seat == out else "23" for seat in range(4)]
    match = play(table(*cups, opener=out), Bid(7, 1), Challenge(), NextRound())
    match = play(match, *(Bid(3, face) for face in (2, 3, 4, 5, 6, 1)))
    assert view(match, 0).bidders == tuple((out + step) % 4 for step in (1, 2, 3, 1, 2, 3))


def test_a_player_who_is_out_sees_their_place_at_once():
    seen = view(play(table("2", "23", "23"), Bid(5, 1), Challenge()), 0)
    assert (seen.places, seen.winner) == ({0: 3}, None)


def test_the_last_player_with_dice_wins():
    match = play(table("2", "23"), Bid(3, 1), Challenge())
    assert (view(match, 0).winner, view(match, 0).places) == (1, {0: 2, 1: 1})
    assert refusal(match, NextRound()) == "game_over"


SHOWN = play(FULL, Bid(7, 6), Challenge())


@pytest.mark.parametrize(
    "build",
    [
        lambda: Bid(0, 2),
        lambda: Bid(2, 7),
        lambda: table("7", "2"),
        lambda: table("222222", "2"),
        lambda: table("2", ""),
        lambda: table("", "2", "2"),
        lambda: table("2", "2", opener=-1),
        lambda: table("22", "22", bids=(Bid(4, 4), Bid(3, 3))),
        lambda: Showdown(FULL.cups, 0, (), False),
        lambda: replace(FULL.played, phase=CupsOpen()),
        lambda: replace(FULL.played, left=frozenset({0})),
        lambda: replace(SHOWN, cups=FULL.cups),
        lambda: replace(SHOWN.played, phase=FULL.played.phase),
    ],
)
def test_a_state_that_play_cannot_reach_cannot_be_built(build):
    with pytest.raises(ValueError, match=r"\w"):
        build()


@pytest.mark.parametrize("counts", [(1, 1), (0, 1, 0, 1), (1, 1, 1, 1), (2, 0, 5), (5, 5, 5, 5)])
def test_the_legal_bids_are_those_that_meet_no_objection(counts):
    every = [Bid(quantity, face) for quantity in range(1, 21) for face in FACES]
    for standing in [None, *every]:
        assert [*legal_bids(standing, counts)] == [b for b in every if not objection(b, standing, counts)]
