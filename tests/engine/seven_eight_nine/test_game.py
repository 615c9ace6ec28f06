"""One test for each line of the rules, then random playouts."""

from random import Random

import pytest

from base.codec import dumps, loads
from base.env import Env
from base.errors import Refused
from engine.seven_eight_nine.game import Game, Outcome, Over, Playing, Roll, apply, leave, start, view


def after(*sums, players=2, rounds=10):
    return view(Game(players, rounds, rolls=tuple((total // 2, total - total // 2) for total in sums)))


@pytest.mark.parametrize("players", range(2, 7))
def test_two_to_six_people_roll_in_turn(players):
    turns = [after(*[2] * rolled, players=players).phase.turn for rolled in range(players + 1)]
    assert turns == [*range(players), 0]


def test_a_seven_puts_one_task_in_the_bank():
    assert (after(7, 7).bank, after(7, 7).points) == (2, (0, 0))


@pytest.mark.parametrize(("bank", "taken"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_an_eight_takes_half_the_bank_rounded_up(bank, taken):
    seen = after(*[7] * bank, 8)
    assert (seen.points[bank % 2], seen.bank) == (taken, bank - taken)


def test_a_nine_takes_the_whole_bank():
    assert (after(7, 7, 7, 9).points, after(7, 7, 7, 9).bank) == ((0, 3), 0)


@pytest.mark.parametrize("total", [2, 3, 4, 5, 6, 10, 11, 12])
def test_any_other_sum_passes_the_dice_on(total):
    seen = after(7, total)
    assert (seen.last.outcome, seen.bank, seen.points) == (Outcome.PASS, 1, (0, 0))


@pytest.mark.parametrize("total", [8, 9])
def test_an_empty_bank_gives_nothing(total):
    assert (after(total).points, after(total).bank) == ((0, 0), 0)


@pytest.mark.parametrize("total", range(2, 13))
def test_nobody_rolls_twice(total):
    assert after(total).phase.turn == 1


def test_a_roll_out_of_turn_is_refused():
    with pytest.raises(Refused, match="not_your_turn"):
        apply(start(2), 1, Roll(), Env(0, Random(0)))


def test_a_round_is_one_roll_by_everyone():
    assert (after(2, 2, players=3).phase.round, after(2, 2, 2, players=3).phase.round) == (1, 2)


def test_there_are_ten_rounds_unless_chosen_otherwise():
    assert (start(2).rounds, start(2, 3).rounds) == (10, 3)


def test_the_bank_starts_empty_and_carries_over():
    assert (after().bank, after(7, 7, 2).bank) == (0, 2)


def test_what_is_left_in_the_bank_goes_to_nobody():
    assert after(7, 7, rounds=1).phase.owed == (0, 0)


def test_fewest_points_wins_and_only_the_others_do_their_tasks():
    seen = after(7, 7, 7, 8, 9, 2, 7, 2, 9, 7, 2, 9, players=3, rounds=4)
    assert (seen.points, seen.phase) == ((2, 1, 2), Over(winners=(1,), owed=(2, 0, 2)))


def test_a_tie_shares_the_win():
    assert after(7, 9, 2, players=3, rounds=1).phase.winners == (0, 2)


def test_someone_who_has_left_rolls_no_more_and_cannot_win():
    game = leave(Game(3, 1, rolls=((3, 4),)), 1)
    assert view(game).phase == Playing(turn=2, round=1)
    assert 1 not in view(apply(game, 2, Roll(), Env(0, Random(0)))).phase.winners


def test_the_last_player_left_has_won():
    assert view(leave(start(2), 0)).phase.winners == (1,)


@pytest.mark.parametrize(
    "fields",
    [(1, 10), (7, 10), (2, 0), (2, 31), (2, 1, 2), (2, 1, 0, ((0, 1),)), (2, 1, 0, ((1, 1),) * 3)],
)
def test_a_state_that_play_cannot_reach_cannot_be_built(fields):
    with pytest.raises(ValueError, match="no such"):
        Game(*fields)


@pytest.mark.parametrize("seed", range(10))
def test_a_random_game_ends_keeps_every_task_and_survives_the_codec(seed):
    env = Env(0, Random(seed))
    game = start(2 + seed % 5)
    for _ in range(game.players * game.rounds):
        game = apply(game, view(game).phase.turn, Roll(), env)
        assert view(game).bank + sum(view(game).points) == sum(sum(dice) == 7 for dice in game.rolls)
        assert loads(Game, dumps(Game, game)) == game
    with pytest.raises(Refused, match="game_over"):
        apply(game, 0, Roll(), env)
