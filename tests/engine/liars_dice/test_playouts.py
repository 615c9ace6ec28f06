from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from base.codec import dumps, loads
from base.env import Env
from engine.liars_dice.bids import Challenge, NextRound
from engine.liars_dice.match import Match, apply, start, view
from engine.liars_dice.table import view_before


def playout(seed):
    """Every state of one random match."""
    env = Env(0, Random(seed))
    states = [start(2 + seed % 3, seed % 2 == 1, env)]
    while not (match := states[-1]).played.decided:
        assert len(states) < 1000
        seat = view(match, 0).turn or 0
        seen = view(match, seat)
        offered = [*seen.legal_bids[:3], *[Challenge()] * seen.may_challenge] or [NextRound()]
        states.append(apply(match, seat, env.rng.choice(offered), env))
    return states


@pytest.fixture(scope="module", params=range(6))
def states(request):
    return playout(request.param)


def test_a_match_ends_with_a_place_for_everyone(states):
    last = view(states[-1], 0)
    assert sorted(last.places.values()) == list(range(1, len(last.counts) + 1))
    assert last.places[last.winner] == 1


def test_each_round_costs_exactly_one_die(states):
    for match in states:
        counts = view(match, 0).counts
        assert sum(counts) == 5 * len(counts) - len(match.played.rounds)


def test_every_state_survives_the_codec(states):
    for match in states:
        assert loads(Match, dumps(Match, match)) == match


def test_every_offered_bid_is_accepted(states):
    for match in states[::3]:
        seat = view(match, 0).turn or 0
        for bid in view(match, seat).legal_bids:
            assert view(apply(match, seat, bid, Env(0, Random(0))), seat).standing == bid


def test_the_dice_of_others_never_change_a_view(states):
    for match in (match for match in states if match.cups):
        for viewer in range(len(match.cups)):
            cups = tuple(
                cup if seat == viewer else tuple(die % 6 + 1 for die in cup)
                for seat, cup in enumerate(match.cups)
            )
            assert view(replace(match, cups=cups), viewer) == view(match, viewer)


def test_a_finished_match_gives_back_the_view_behind_each_move(states):
    for match, _ in pairwise(states):
        if match.cups:
            recalled = view_before(
                states[-1].played.rounds, len(match.played.rounds), len(match.played.phase.bids)
            )
            assert recalled == view(match, match.played.turn)
