"""The trainer works on arrays and the page on lists. These tests hold the two to the same answers."""

import numpy as np
import pytest

from bots.liars_dice import Master, datafile, levels
from bots.liars_dice.endgames import Endgames
from bots.liars_dice.features import COLUMNS, describe
from bots.liars_dice.network import SHARPNESS, WEIGHT_BITS, Matrix, Network
from bots.liars_dice.position import Position
from bots.liars_dice.reading import read
from bots.liars_dice.styles import HABITS
from engine.liars_dice.bids import FACES, MAX_SEATS, Bid
from engine.liars_dice.table import Showdown, View
from train_dice import hunt, network, pool, reading, solve
from train_dice.equity import stakes
from train_dice.exploit import exploitability
from train_dice.inputs import player_inputs
from train_dice.league import League, Plan
from train_dice.packing import decode, encode
from train_dice.rounds import CUPS, Rounds, roll


def deal(number, rng):
    """One table of two to six players, and their cups."""
    players = 2 + number % 5
    counts = np.array([[*rng.integers(1, 6, players), *[0] * (MAX_SEATS - players)]])
    readings = np.tile(reading.UNREAD, (1, MAX_SEATS, 1))
    rounds = Rounds(counts, roll(counts, rng), np.array([number % 2]), readings)
    return rounds, tuple(CUPS[cup] for cup in rounds.cups[0, :players])


def random_round(rounds, hands, rng):
    """Yields every turn and its position, and ends in a challenge."""
    history, table = (), np.arange(1)
    while True:
        turn, seat = rounds.turn(table), rounds.moves % len(hands)
        sizes = tuple(map(len, hands[seat:] + hands[:seat]))
        yield turn, Position(hands[seat], sizes, history, bool(rounds.party[0]))
        face, column = rng.integers(len(FACES), size=1), 1 + (rng.random(1) < 0.2)
        if not turn.legal()[face, 0, column] or rounds.moves == 9:
            if history:
                reading.observe(turn, rounds.face, np.zeros(1, int))
                return
            continue
        reading.observe(turn, face, column)
        rounds.bid(turn, face, column)
        rounds.moves += 1
        history += ((int(rounds.quantity[0]), FACES[face[0]]),)


def turns():
    """Random play at tables of each size, whose players have random readings."""
    rng = np.random.default_rng(0)
    for number in range(30):
        dealt, hands = deal(number, rng)
        habits = [rng.dirichlet(reading.UNREAD[habit] * 5, (1, MAX_SEATS)) for habit in HABITS]
        rounds = Rounds(
            dealt.counts, dealt.cups, dealt.party, np.concatenate(habits, axis=-1, dtype=np.float32)
        )
        for turn, position in random_round(rounds, hands, rng):
            readings = np.roll(rounds.readings[0, : len(hands)], -turn.seat[0], axis=0)
            yield turn, position, readings.tolist()


def as_choice(turn, face, column):
    return (int(turn.quantities()[face, 0, column]), FACES[face]) if column else None


def test_the_page_gives_the_network_the_inputs_that_it_was_trained_on():
    for turn, position, readings in turns():
        for trained, given in zip(player_inputs(turn), describe(position, readings), strict=True):
            np.testing.assert_allclose(trained.squeeze(), given, atol=1e-5)


def test_the_page_and_the_trainer_draw_the_same_from_a_showdown():
    rng = np.random.default_rng(0)
    for number in range(60):
        rounds, hands = deal(number, rng)
        *_, (_, last) = random_round(rounds, hands, rng)
        past = Showdown(hands, 0, tuple(Bid(*bid) for bid in last.history), last.party)
        assert rounds.loser(np.arange(1)) == past.loser
        view = View(0, past.party, hands[0], past.counts, 0, (), turn=0, rounds=(past,))
        np.testing.assert_allclose(reading.after_showdown(rounds)[0, : len(hands)], read(view), atol=1e-4)


def test_a_round_costs_its_loser_1_and_pays_the_others_1_on_average():
    duel, three = stakes(np.array([[5, 2, 0, 0, 0, 0], [3, 1, 5, 0, 0, 0]]))
    np.testing.assert_allclose(duel[:2, :2], [[-1, 1], [1, -1]])
    assert three[0, 0] == -1
    assert three[0, 1:3].mean() == pytest.approx(1)


def test_the_whole_number_network_agrees_with_the_trained_one(data):
    tables = datafile.unpack(data)[3:]
    packed = Network([Matrix(table.cells, table.columns) for table in tables])
    weights = [np.reshape(table.cells, (-1, table.columns)) / 2**WEIGHT_BITS for table in tables]
    for turn, position, readings in turns():
        outputs, _ = network.forward(weights, *player_inputs(turn), turn.rounds.face)
        legal = np.argwhere(turn.legal()[:, 0])
        logits = {
            as_choice(turn, face, column): SHARPNESS * outputs[face, 0, column] for face, column in legal
        }
        values = {as_choice(turn, face, column): outputs[face, 0, COLUMNS + column] for face, column in legal}
        assert packed.rate(position, readings) == (
            pytest.approx(logits, abs=0.15),
            pytest.approx(values, abs=0.02),
        )


def test_the_pool_holds_the_three_plain_levels():
    rng = np.random.default_rng(0)
    regulars = [(pool.COUNTER, levels.easy), (pool.CALCULATOR, levels.medium), (pool.READER, levels.hard)]
    for turn, position, _ in turns():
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


def test_the_data_file_reads_back_as_it_was_written(data):
    assert datafile.unpack(encode(*decode(data))) == datafile.unpack(data)


def test_a_hunter_learns_without_changing_its_prey(data):
    _, weights = decode(data)
    hunter = hunt.hunt(weights, laps=1, seed=0, report=print)
    assert all(map(np.array_equal, weights, decode(data)[1]))
    assert not any(map(np.array_equal, weights, hunter))
