from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

import pytest

from base.env import Env
from benchmarks._dice_rivals import always_adds_one, always_challenges, forgetful
from benchmarks.dice import wins
from bots.liars_dice import Level, choose, strategy
from bots.liars_dice.position import Position
from engine.liars_dice import match
from engine.liars_dice.bids import FACES, Bid, NextRound, legal_bids
from tests.support.games.liars_dice import match_at


def roll(dice, rng):
    return tuple(sorted(rng.choices(FACES, k=dice)))


def random_rounds(count):
    """Unfinished matches of every size, with bids that no sensible player would make."""
    rng = Random(count)
    for _ in range(count):
        most = rng.choice([2, 5])
        counts = [rng.randint(1, most) for _ in range(rng.choice([2, 2, 3, 4, 5, 6]))]
        if len(counts) < 6:
            counts.insert(rng.randrange(len(counts)), 0)
        ladder = legal_bids(None, counts)
        start = rng.choice([0, rng.randrange(len(ladder))])
        opening = ladder[start]
        later = legal_bids(opening, counts)[: rng.choice([8, 200])]
        raises = sorted(rng.sample(range(len(later)), min(len(later), rng.choice([0, 1, 2, 4, 40]))))
        bids = (opening, *(later[index] for index in raises)) if rng.random() < 0.9 else ()
        opener = rng.choice([seat for seat, dice in enumerate(counts) if dice])
        party = rng.random() < 0.5
        yield match_at(*(roll(n, rng) for n in counts), opener=opener, bids=bids, party=party)


@pytest.mark.parametrize("level", Level)
def test_every_move_that_a_level_may_make_is_legal(level, master):
    for game in random_rounds(300):
        view = match.view(game, game.played.turn)
        mix = strategy(level, Position.of(view), master)
        assert sum(mix.values()) == pytest.approx(1)
        assert min(mix.values()) > 0
        assert None not in mix or view.may_challenge
        assert {Bid(*choice) for choice in mix if choice} <= set(view.legal_bids)


@pytest.mark.parametrize("level", Level)
def test_changing_hidden_dice_never_changes_a_move(level, master):
    rng = Random(1)
    for number, game in enumerate(random_rounds(80)):
        seat, cups = game.played.turn, game.cups
        others = tuple(cup if owner == seat else roll(len(cup), rng) for owner, cup in enumerate(cups))
        twin = replace(game, cups=others)
        first, second = (
            choose(level, match.view(each, seat), Random(number), master) for each in (game, twin)
        )
        assert first == second


@pytest.mark.parametrize("level", Level)
def test_every_level_counts_party_bonuses(level, master):
    position = Position((4, 4, 4), (3, 3), ((5, 4),), party=True)
    assert None not in strategy(level, position, master)
    assert strategy(level, position._replace(history=((6, 3),), party=False), master) == {None: 1}


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(Level)))
def test_each_level_beats_the_one_below(lower, higher, master):
    hero = master.adapted if higher is Level.MASTER else forgetful(partial(strategy, higher))
    rival = forgetful(partial(strategy, lower))
    assert wins(hero, [rival], games=80, party=False, seed=1) > 40


@pytest.mark.parametrize("habit", [always_challenges, always_adds_one])
@pytest.mark.parametrize("party", [False, True])
def test_the_master_beats_a_player_with_one_habit(habit, party, master):
    assert wins(master.adapted, [habit], games=30, party=party, seed=1) >= 24


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("seats", "party"), [(5, True), (6, False)])
def test_every_level_plays_a_full_table_to_the_end(level, seats, party, master):
    env = Env(now=0, rng=Random(seats))
    game = match.start(seats, party, env)
    while not game.played.decided:
        if not game.cups:
            game = match.apply(game, 0, NextRound(), env)
        view = match.view(game, game.played.turn)
        game = match.apply(game, view.seat, choose(level, view, env.rng, master), env)
    assert sorted(match.view(game, 0).places.values()) == list(range(1, seats + 1))


def test_nobody_moves_out_of_turn():
    game = match.start(2, False, Env(now=0, rng=Random(0)))
    with pytest.raises(ValueError, match="turn"):
        choose(Level.EASY, match.view(game, 1 - game.played.turn), Random(0))


def test_the_top_level_says_when_its_data_is_missing():
    with pytest.raises(ValueError, match="needs a Master"):
        strategy(Level.MASTER, Position((2,), (1, 1), (), party=False))
