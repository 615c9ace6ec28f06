"""What a table promises, in each game and after a change of game."""

import pytest

from engine.room.actions import ChooseGame, PlayForTasks
from net.table.commands import CloseTable, GiveSeat, HandOver, Leave, TakeOver
from tests.support.device import name_of, text_of, walk
from tests.support.evening import in_game, is_over, lobby, moved, play, setback
from tests.support.table_device import TableDevice, join, wait
from ui.core.preferences import PREFERENCES, Preferences
from ui.play import catalogue

pytestmark = pytest.mark.parametrize("game", catalogue.NAMES)


def started(game):
    devices = lobby(game)
    play(devices, in_game)
    return devices


def one_more_move(devices):
    made = len(devices[0].seat.moves)
    play(devices, moved(devices[0], made + 1))
    return devices[0].seat.moves


def heirs(devices):
    return [each for each in devices[1:] if each.seat.snapshot.is_heir]


def take_over(device):
    device.seat.network.until(lambda: device.seat.snapshot.may_take_over, within=90)
    device.seat.obey(TakeOver())


def test_a_host_whose_writes_failed_gets_the_moves_back_or_everyone_is_told(game):
    devices = started(game)
    devices[0].seat.can_store = False
    moves = one_more_move(devices)
    devices[0] = devices[0].reload()
    wait(devices, 12)
    (now,) = {each.seat.moves for each in devices}
    assert [bool(setback(each)) for each in devices] == [now[: len(moves)] != moves] * 4
    assert now[: len(moves)] == moves or not heirs(devices)


def test_an_heir_who_slept_takes_over_with_what_the_others_hold(game):
    devices = started(game)
    sleeper = heirs(devices)[-1]
    stale = sleeper.seat.saved
    moves = one_more_move(devices)
    keeps_all = any(each is not sleeper for each in heirs(devices))
    devices.pop(0).seat.close()
    sleeper.seat.saved = stale
    devices[devices.index(sleeper)] = sleeper = sleeper.reload()
    take_over(sleeper)
    wait(devices, 30)
    (now,) = {each.seat.moves for each in devices}
    now = now[: len(moves)]  # a new host may have dealt again since
    assert now == moves or not keeps_all
    assert {bool(setback(each)) for each in devices if each is not sleeper} == {now != moves}


def test_when_everyone_who_had_the_game_is_gone_a_spectator_can_still_save_the_table(game):
    players = started(game)
    watchers = [join(players[0], name) for name in ("Даша", "Егор")]
    for each in players:
        each.seat.close()
    take_over(watchers[0])
    wait(watchers, 30)
    assert [each.seat.status for each in watchers] == ["seated"] * 2
    assert bool(setback(watchers[1])) == (watchers[1].seat.standing.phase == "lobby")


def test_someone_who_closed_their_tab_in_the_lobby_gets_no_seat(game):
    *devices, gone = lobby(game, ("Боря", "Вера", "Гоша", "Даша"))
    who = gone.seat.id
    gone.seat.close()
    wait(devices, 10)
    play(devices, in_game)
    assert who not in devices[0].seat.standing.seated


def test_leaving_and_opening_the_link_again_changes_nobodys_side(game):
    devices = started(game)
    leaver = devices.pop()
    who, side = leaver.seat.id, leaver.seat.standing.team.get(leaver.seat.id)
    leaver.seat.obey(Leave())
    wait(devices, 2)
    back = TableDevice(leaver.network, devices[0].route, leaver.storage, leaver.seat)
    wait([*devices, back], 3)
    assert back.seat.id == who
    assert back.seat.standing.team.get(who) in (side, None)


def test_leaving_and_coming_back_under_an_absent_players_name_is_no_way_to_their_seat(game):
    host, absent, *_, leaver = devices = lobby(game, ("Боря", "Вера", "Гоша", "Даша", "Егор"))
    play(devices, in_game)  # with enough people to go on without one
    absent.seat.close()
    leaver.seat.obey(Leave())
    host.wait(10)
    storage = {**leaver.storage, PREFERENCES.key: PREFERENCES.dump(Preferences(name="Боря"))}
    back = TableDevice(host.network, host.route, storage, leaver.seat)
    wait([host, back], 3)
    back.press("Стол.")
    assert [each.label for each in host.seat.roster.members][-1] == "Боря 2"
    assert (back.can_press("Это моё место"), host.can_press("Вернуть место")) == (False, False)


def test_a_seat_asked_for_in_the_lobby_is_not_given_to_someone_who_is_playing(game):
    *devices, gone = lobby(game, ("Боря", "Вера", "Гоша", "Даша"))
    host, asker = devices[:2]
    seat, own = gone.seat.id, asker.seat.id
    gone.seat.close()
    wait(devices, 10)
    for control in ("Стол.", "Это моё место"):
        asker.press(control)
    wait(devices, 1)
    assert host.can_press("Вернуть место")
    play(devices, in_game)
    assert not host.can_press("Вернуть место")
    host.seat.obey(GiveSeat(seat, asker.seat.device))  # from a question that was already open
    wait(devices, 2)
    assert (asker.seat.id, host.seat.refusals[-1]) == (own, "second_seat")


def test_a_table_closed_in_mid_game_is_closed_for_a_guest_who_was_away(game):
    host, *_, away = started(game)
    away.seat.close()
    host.seat.obey(CloseTable())
    host.wait(5)
    away = away.reload()
    away.wait(30)
    assert "Стол закрыт" in away.text
    assert not away.can_press("Принять стол")


def test_a_result_has_nothing_destructive_at_its_foot_and_outlasts_a_rematch(game):
    devices = started(game)
    play(devices, is_over)
    host = devices[0]
    wait(devices, 15)
    for foot in host.with_class("again-foot"):
        assert not {name_of(node) for node, _ in walk(foot)} & {"Реванш", "Новая игра"}
    host.press("Реванш")
    if host.can_press("Новая партия"):  # and drop the tasks
        host.press("Новая партия")
    wait(devices, 1)
    for device in devices[:2]:
        assert device.seat.standing.in_game
        assert not setback(device)
        if not device.can_press("Итог прошлой партии"):
            device.press("Меню игры")
        device.press("Итог прошлой партии")
        assert device.in_reach()[0][0].tag == "dialog"


def switch(devices, game):
    devices[0].seat.play(ChooseGame(game))
    wait(devices, 2)


def last_result(device):
    device.press("Итог прошлой партии")
    shown = text_of(device.in_reach()[0][0])
    device.press("Закрыть")
    return shown


def test_a_result_outlasts_a_change_of_game_a_reload_and_a_takeover(game):
    other = next(name for name in catalogue.NAMES if name != game)
    devices = started(game)
    play(devices, is_over)
    switch(devices, other)
    devices[0] = devices[0].reload()
    wait(devices, 12)
    switch(devices, game)
    assert last_result(devices[0])
    shown = last_result(devices[1])

    switch(devices, other)
    devices[1] = devices[1].reload()
    wait(devices, 12)
    devices.pop(0).seat.close()
    take_over(devices[0])
    wait(devices, 30)
    switch(devices, game)
    assert last_result(devices[0]) == shown


def test_everyone_with_a_seat_is_told_in_the_lobby_what_they_will_do(game):
    assert [len(each.with_class("lobby-role")) for each in lobby(game)] == [1] * 4


def test_a_host_alone_is_offered_bots_by_the_main_button_if_the_game_has_them(game):
    (host,) = devices = lobby(game, ())
    if host.seat.sight.seats.bots == "never":
        assert "Нужно игроков: от" in host.text
        return
    host.press("Добрать ботами и начать")
    wait(devices, 3)
    assert host.seat.standing.in_game
    assert host.seat.sight.standing.bots


def test_a_hand_over_in_mid_round_changes_nothing_and_tells_of_no_loss(game):
    devices = started(game)
    play(devices, moved(devices[0], 3))
    play(devices, lambda standing: standing.awaited)  # a clock that a guest keeps pauses as they reconnect
    heir, old = heirs(devices)[0], devices[0].seat.peer._host.authority
    devices[0].seat.obey(HandOver(heir.seat.id))
    heir.network.until(lambda: heir.seat.is_host)
    new = heir.seat.peer._host.authority
    assert (new._state, new.moment, new.time_left) == (
        old._state,
        old.moment,
        pytest.approx(old.time_left, abs=1),
    )
    wait(devices, 2)
    assert [(each.seat.status, setback(each), each.seat.sight.match.redone) for each in devices] == [
        ("seated", "", 0)
    ] * 4


def test_the_host_goes_on_without_an_idle_player_in_one_tap_and_they_can_come_back(game):
    host, *guests = devices = started(game)
    play([host], lambda _: host.seat.sight.holding_up - {host.seat.id}, patient=True)
    idler = next(each for each in guests if each.seat.id in host.seat.sight.holding_up)
    host.press("Не ждать")
    wait(devices, 0.5)
    idler.press("Я здесь")
    wait(devices, 0.5)
    assert idler.seat.id not in host.seat.sight.match.excused


def test_a_rematch_asks_before_it_drops_unopened_tasks(game):
    host, *_ = devices = lobby(game)
    host.seat.play(PlayForTasks(True))
    play(devices, in_game)
    play(devices, is_over)
    wait(devices, 15)
    owed = sum(host.seat.sight.owed.values())
    host.press("Реванш")
    wait(devices, 1)
    assert (host.seat.standing.phase, host.can_press("Новая партия")) == (
        ("over", True) if owed else ("playing", False)
    )


def test_a_tv_is_no_person_in_the_lobby(game):
    devices = lobby(game)
    tv = TableDevice(devices[0].network, f"{devices[1].route}/tv")
    wait([*devices, tv], 2)
    assert [len(each.with_class("seat")) for each in (devices[0], tv)] == [4, 4]
