"""The trainer works on arrays and the page on lists. These tests hold the two to the same answers."""

import numpy as np
import pytest

from bots.liars_dice import Master, datafile, levels
from bots.liars_dice.endgames import Endgames
from bots.liars_dice.features import COLUMNS, describe
from bots.liars_dice.network import SHARPNESS, WEIGHT_BITS, Matrix, Network
from bots.liars_dice.position import Position
from engine.liars_dice.bids import FACES, Bid
from engine.liars_dice.table import Showdown
from train_dice import network, pool, solve
from train_dice.__main__ import encode
from train_dice.exploit import exploitability
from train_dice.inputs import player_inputs
from train_dice.league import League, Plan
from train_dice.rounds import CUPS, Rounds, roll


@pytest.fixture(scope="module")
def turns():
    """Random play at tables of each size: a function that yields every turn and its position."""

    def play():
        rng = np.random.default_rng(0)
        for number in range(24):
            players, party = 2 + number % 3, number % 2
            counts = np.array([[*rng.integers(1, 6, players), *[0] * (5 - players)]])
            cups = roll(counts, rng)
            rounds, table, history = Rounds(counts, cups, np.array([party])), np.arange(1), ()
            hands = tuple(CUPS[cup] for cup in cups[0, :players])
            for _ in range(9):
                turn, seat = rounds.turn(table), rounds.moves % players
                sizes = tuple(map(len, hands[seat:] + hands[:seat]))
                yield turn, Position(hands[seat], sizes, history, bool(party))
                face, column = rng.integers(len(FACES), size=1), 1 + (rng.random(1) < 0.2)
                if not turn.legal()[face, 0, column]:
                    break
                rounds.bid(turn, face, column)
                rounds.moves += 1
                history += ((int(rounds.quantity[0]), FACES[face[0]]),)
                showdown = Showdown(hands, 0, tuple(Bid(*bid) for bid in history), bool(party))
                assert rounds.loser(table) == showdown.loser

    return play


def as_choice(turn, face, column):
    return (int(turn.quantities()[face, 0, column]), FACES[face]) if column else None


def test_the_page_gives_the_network_the_inputs_that_it_was_trained_on(turns):
    for turn, position in turns():
        for trained, given in zip(player_inputs(turn), describe(position), strict=True):
            np.testing.assert_allclose(trained.squeeze(), given, atol=1e-5)


def test_the_whole_number_network_agrees_with_the_trained_one(turns, data):
    tables = datafile.unpack(data)[3:]
    packed = Network([Matrix(table.cells, table.columns) for table in tables])
    weights = [np.reshape(table.cells, (-1, table.columns)) / 2**WEIGHT_BITS for table in tables]
    for turn, position in turns():
        outputs, _ = network.forward(weights, *player_inputs(turn), turn.rounds.face)
        legal = np.argwhere(turn.legal()[:, 0])
        logits = {
            as_choice(turn, face, column): SHARPNESS * outputs[face, 0, column] for face, column in legal
        }
        values = {as_choice(turn, face, column): outputs[face, 0, COLUMNS + column] for face, column in legal}
        assert packed.rate(position) == (pytest.approx(logits, abs=0.15), pytest.approx(values, abs=0.02))


def test_the_pool_holds_the_three_plain_levels(turns):
    rng = np.random.default_rng(0)
    regulars = [(pool.COUNTER, levels.easy), (pool.CALCULATOR, levels.medium), (pool.READER, levels.hard)]
    for turn, position in turns():
        for character, level in regulars:
            (face,), (column,) = pool.play(turn, character[None], rng)
            assert as_choice(turn, face, column) in level(position)


def test_the_gradient_matches_finite_differences():
    rng = np.random.default_rng(0)
    weights = [matrix.astype(float) for matrix in network.initial((5, 3), 8, 6, 2, 4, rng)]
    inputs = rng.normal(size=(6, 7, 5)), rng.normal(size=(7, 3)), rng.integers(6, size=7)
    slope = rng.normal(size=(6, 7, 4))
    before, backward = network.forward(weights, *inputs)
    for index, gradient in enumerate(backward(slope)):
        nudge = 1e-7 * rng.normal(size=gradient.shape)
        after, _ = network.forward([*weights[:index], weights[index] + nudge, *weights[index + 1 :]], *inputs)
        assert ((after - before) * slope).sum() == pytest.approx((gradient * nudge).sum(), rel=1e-3)


def test_the_solver_finds_an_equilibrium_for_one_die_each():
    effort = solve.Effort(iterations=300, own_bids=4, plain_share=0)
    games = [solve.Endgame((1, 1), False, hero, effort.own_bids) for hero in (0, 1)]
    entries = sorted(entry for game in games for entry in solve.entries(game, solve.solve(game, effort)))
    assert exploitability((1, 1), False, Endgames(*zip(*entries, strict=True)).lookup) < 0.002


def test_one_seed_makes_one_master_that_the_page_can_read():
    plan = Plan(laps=2, tables=64)
    first, second = (encode([], League(plan).train(print)) for _ in range(2))
    assert first == second
    assert sum(Master(first).strategy((1, 2, 3), (3, 5), (), False).values()) == pytest.approx(1)
