from dataclasses import replace
from random import Random

import pytest

from base.env import Env
from bots.liars_dice import Level, choose, coach, odds
from bots.liars_dice.coach import Reason
from engine.liars_dice import match
from engine.liars_dice.bids import Bid, Challenge, NextRound
from engine.liars_dice.table import Showdown, View, view_before


def facing(hand, others, *bids):
    return View(0, False, hand, (len(hand), others), len(bids) % 2, tuple(Bid(*bid) for bid in bids), turn=0)


def test_a_bid_that_cannot_be_true_is_to_be_challenged(master):
    advice = coach.advise(facing((2, 3, 4), 2, (3, 6)), master)
    assert advice == coach.Advice(Challenge(), Reason.IMPOSSIBLE, chance=0, held=0, share=1)


def test_the_highest_bid_can_only_be_challenged(master):
    assert coach.advise(facing((1, 1), 1, (3, 1)), master).reason is Reason.NO_RAISE


def test_a_long_shot_is_to_be_challenged(master):
    advice = coach.advise(facing((2, 3, 4, 5, 5), 5, (5, 6)), master)
    assert (advice.move, advice.reason) == (Challenge(), Reason.UNLIKELY)
    assert advice.chance == pytest.approx(3**-5)


def test_advice_is_legal_and_its_reason_fits_its_numbers(master):
    env, reasons = Env(now=0, rng=Random(3)), set()
    for seats, party in [(2, False), (2, True), (3, True), (4, False)]:
        game = match.start(seats, party, env)
        while not game.played.decided:
            if not game.cups:
                game = match.apply(game, 0, NextRound(), env)
            view = match.view(game, game.played.turn)
            advice = coach.advise(view, master)
            match.apply(game, view.seat, advice.move, env)
            reasons.add(advice.reason)
            assert advice.chance == odds.chance(
                view, view.standing if advice.move == Challenge() else advice.move
            )
            assert (advice.reason is Reason.IMPOSSIBLE) == (advice.chance == 0 and advice.move == Challenge())
            assert advice.reason not in (Reason.LIKELY, Reason.STRONG_FACE) or advice.chance >= 0.499
            assert advice.reason is not Reason.STRONG_FACE or advice.held > 0
            game = match.apply(game, view.seat, choose(Level.HARD, view, env.rng), env)
    assert len(reasons) >= 7


@pytest.mark.parametrize(
    ("hand", "bid", "bluff"),
    [
        ((2, 2, 3, 3, 4), (3, 6), True),
        ((2, 2, 3, 3, 4), (2, 6), False),  # the other cup probably holds two
        ((6, 6, 6, 3, 4), (6, 6), False),  # bold, but it is the best that the cup has
    ],
)
def test_a_bluff_is_an_unlikely_bid_on_a_face_that_the_cup_is_short_of(hand, bid, bluff):
    assert coach.is_bluff(facing(hand, 5), Bid(*bid)) is bluff


def test_each_bid_of_a_round_is_judged_by_its_own_bidders_cup():
    showdown = Showdown(((2, 2, 3), (5, 5, 5)), 0, (Bid(2, 5), Bid(3, 5)), party=False)
    assert coach.bluffs(showdown) == (True, False)


def test_the_review_lists_the_costliest_decisions_first(master):
    rounds = [
        Showdown(((2, 3, 4, 5, 5), (2, 2, 3, 3, 4)), 0, (Bid(10, 6),), party=False),
        Showdown(((1, 3, 3, 3), (2, 2, 3, 3, 4)), 1, (Bid(3, 3),), party=False),
    ]
    worst, second = coach.review(rounds, 0, master)
    assert (worst.round, worst.move, worst.played, worst.better.move.face) == (1, 1, Challenge(), 3)
    assert worst.cost > 0.7
    assert (second.round, second.move) == (0, 0)
    assert 0.3 < second.cost < worst.cost
    assert coach.review(rounds, 0, master, limit=1) == (worst,)


def test_the_review_does_not_go_by_hidden_dice(master):
    lucky, unlucky = (
        coach.review([Showdown(((2, 3, 4, 5, 5), theirs), 0, (Bid(5, 6),), party=False)], 0, master)
        for theirs in ((6, 6, 6, 6, 6), (2, 2, 3, 3, 4))
    )
    assert lucky == unlucky != ()


def test_following_the_advice_is_never_called_a_mistake(master):
    cups = ((1, 3, 4, 5, 5), (2, 2, 3, 3, 4))
    opening = coach.advise(view_before([Showdown(cups, 0, (Bid(2, 2),), False)], 0, 0), master).move
    assert coach.review([Showdown(cups, 0, (opening,), party=False)], 0, master) == ()


class Insists:
    """A master with one move."""

    def __init__(self, bid):
        self.mix = {(bid.quantity, bid.face): 1.0}

    def adapted(self, _view):
        return self.mix


@pytest.mark.parametrize("hand", [(2,), (2, 2), (1, 5), (2, 3, 6)])
@pytest.mark.parametrize("party", [False, True])
def test_advice_calls_a_bid_a_bluff_whenever_the_odds_or_the_review_would(hand, party):
    view = replace(facing(hand, 2, (2, 3)), party=party)
    for bid in view.legal_bids:
        reason = coach.advise(view, Insists(bid)).reason
        assert (reason is Reason.PURE_BLUFF) == (not odds.possible(view, bid))
        assert (reason in (Reason.BLUFF, Reason.PURE_BLUFF)) == coach.is_bluff(view, bid)
