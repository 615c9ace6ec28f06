"""A table joins up again after its parts have gone on to different matches."""

import pytest

from engine.room.actions import ChooseGame, End
from net.table.commands import Leave, TakeOver
from tests.support.evening import in_game, is_over, lobby, moved, play, setback
from tests.support.games import JUDGED, support
from tests.support.table_device import TableDevice, join, wait

DICE = "seven_eight_nine"


def split(devices):
    """The host keeps one guest, and the other three have a new host."""
    few, many = devices[:2], devices[2:]
    for each in few:
        each.seat.side = 1
    many[0].seat.network.until(lambda: many[0].seat.snapshot.may_take_over)
    many[0].seat.obey(TakeOver())
    wait(devices, 20)
    return few, many


def join_up(devices):
    for each in devices:
        each.seat.side = 0
    wait(devices, 45)
    assert devices[0].network.host is devices[2].seat


@pytest.fixture
def five():
    return lobby(DICE, ("Боря", "Вера", "Гоша", "Даша"))


def test_a_game_is_called_lost_though_another_with_its_number_was_finished(five):
    few, many = split(five)
    few[0].seat.play(ChooseGame("liars_dice"))
    many[0].seat.play(ChooseGame(DICE))
    wait(five, 1)
    play(few, moved(few[0], 1))
    play(many, is_over)
    assert few[0].seat.moment.match == many[0].seat.moment.match
    join_up(five)
    assert ["Прежней партии больше нет" in setback(each) for each in five] == [True] * 2 + [False] * 3


def test_a_host_who_lost_a_save_and_began_another_game_is_told_when_the_real_one_returns(five):
    host, *guests = five
    host.seat.can_store = False
    host.seat.play(ChooseGame("codenames"))
    wait(five, 1)
    play(five, lambda standing: standing.step > 3)
    host.seat.side = 1
    five[0] = host = host.reload()
    host.wait(0.25)
    host.seat.play(ChooseGame("liars_dice"))
    play([host], moved(host, 1))
    assert host.seat.moment.match == guests[0].seat.moment.match
    assert guests[0].seat.moment.is_after(host.seat.moment)
    host.seat.side = 0
    wait(five, 20)
    assert (host.seat.is_host, host.seat.moment.game) == (True, "codenames")
    assert ["Прежней партии больше нет" in setback(each) for each in five] == [True] + [False] * 4


def test_moves_are_called_undone_though_their_game_is_over_and_left(five):
    play(five, in_game)
    few, many = split(five)
    play(few, moved(few[0], 3))
    play(many, is_over)
    many[0].seat.play(ChooseGame("codenames"))
    join_up(five)
    assert ["Отменено 3 хода" in setback(each) for each in five] == [True] * 2 + [False] * 3


def test_those_who_finished_a_game_and_left_it_are_told_when_it_comes_back_unfinished(five):
    play(five, in_game)
    few, many = split(five)
    play(few, is_over)
    made = len(few[0].seat.moves)
    few[0].seat.play(ChooseGame("codenames"))
    play(many, moved(many[0], 1))
    join_up(five)
    assert [f" {made} ход" in setback(each) for each in five] == [True] * 2 + [False] * 3


@pytest.mark.parametrize("played_out", [True, False])
def test_a_game_that_has_ended_is_no_setback_even_for_a_guest_who_wakes_to_a_new_host(five, played_out):
    play(five, moved(five[0], 1))
    host, heir, *_, sleeper = five
    sleeper.seat.frozen = True
    if played_out:
        play(five[:4], is_over)
    host.seat.play(End())
    wait(five, 1)
    host.seat.close()
    heir.seat.network.until(lambda: heir.seat.snapshot.may_take_over)
    heir.seat.obey(TakeOver())
    sleeper.seat.frozen = False
    wait(five[1:], 30)
    assert (sleeper.seat.standing.phase, [setback(each) for each in five[1:]]) == ("lobby", [""] * 4)


@pytest.mark.parametrize("reloads_first", [True, False])
def test_a_guest_who_lost_a_save_is_told_of_the_moves_that_others_saw_undone(five, reloads_first):
    play(five, in_game)
    five[1].seat.can_store = False
    few, many = split(five)
    play(few, moved(few[0], 3))
    play(many, moved(many[0], 5))
    if reloads_first:
        five[1].seat.side = 0
        five[1] = five[1].reload()
        wait(five, 20)
        assert (five[1].seat.status, setback(five[1])) == ("seated", "")
        join_up(five)
    else:
        five[1].seat.close()
        join_up(five)
        five[1] = five[1].reload()
        wait(five, 5)
    assert ["Отменено 3 хода" in setback(each) for each in five] == [True] * 2 + [False] * 3
    five[1].press("Понятно")
    play(five, moved(five[0], 7))
    assert setback(five[1]) == ""


def test_a_sound_reload_does_not_repeat_a_banner(five):
    play(five, in_game)
    few, many = split(five)
    play(few, moved(few[0], 3))
    play(many, moved(many[0], 5))
    join_up(five)
    five[1].press("Понятно")
    five[1:4] = [each.reload() for each in five[1:4]]
    wait(five, 20)
    assert [(each.seat.status, setback(each)) for each in five[1:]] == [("seated", "")] * 4


@pytest.mark.parametrize("game", JUDGED)
def test_an_overturned_verdict_in_the_half_that_is_dropped_is_told(game):
    five = lobby(game, ("Боря", "Вера", "Гоша", "Даша"))
    play(five, lambda standing: standing.in_game and support(game).overturning(five[0].seat.view))
    few, many = split(five)
    few[1].seat.play(support(game).overturning(few[1].seat.view))
    play(many, moved(many[0], len(few[0].seat.moves) + 1))
    join_up(five)
    assert ["Отменён 1 ход" in setback(each) for each in five] == [True] * 2 + [False] * 3


def test_someone_who_left_and_came_back_is_told_of_undone_moves_and_a_newcomer_is_not(five):
    play(five, in_game)
    few, many = split(five)
    play(few, moved(few[0], 3))
    play(many, moved(many[0], 5))
    route = five[1].route
    five[1].seat.obey(Leave())
    five[0].seat.side = five[1].seat.side = 0
    wait(five, 45)
    back = TableDevice(five[0].network, route, five[1].storage, five[1].seat)
    newcomer = join(many[0], "Егор")
    wait([back, newcomer, *many], 10)
    assert (back.seat.status, newcomer.seat.status) == ("seated", "seated")
    assert ("Отменено 3 хода" in setback(back), setback(newcomer)) == (True, "")
