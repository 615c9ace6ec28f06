"""The game at a table, through its controls, on the made-up network."""

import pytest

from tests.support.device import text_of
from tests.support.network import Network
from tests.support.table_device import create, join, wait


@pytest.fixture
def three():
    host = create(Network(), route="/table/seven_eight_nine")
    devices = [host, join(host, "Боря"), join(host, "Вера")]
    for _ in range(7):
        host.press("Раунды: меньше")
    wait(devices, 1)
    return devices


def start(devices):
    devices[0].press("Играть")
    wait(devices, 1)


def roll(devices):
    (roller,) = (device for device in devices if device.can_press("Бросить"))
    roller.press("Бросить")
    wait(devices, 1.5)
    return roller


def play_out(devices):
    while devices[0].seat.sight.in_game:
        roll(devices)
    wait(devices, 4)


def leave_result(host, control):
    host.press(control)
    if host.can_press("Новая партия"):  # tasks are left
        host.press("Новая партия")


def rolls(device):
    return device.seat.sight.views[""].game.rolls


def test_each_rolls_on_their_own_device_and_all_see_one_result_and_the_evenings_score(three):
    start(three)
    assert [roll(three) for _ in range(3)] == three
    play_out(three)
    assert len({text_of(device.with_class("dice-placings")[0]) for device in three}) == 1
    assert all(text_of(device.with_class("evening-score")[0]).count("из 1") == 3 for device in three)


def test_a_rematch_starts_at_once_with_the_next_player(three):
    start(three)
    play_out(three)
    leave_result(three[0], "Реванш")
    wait(three, 1)
    assert roll(three) is three[1]


def test_the_host_may_roll_for_someone_absent_and_for_nobody_else(three):
    host, absent, _ = three
    start(three)
    roll(three)
    assert not host.can_press("Не ждать")
    absent.seat.close()
    host.seat.network.until(lambda: host.can_press("Не ждать"), within=40)
    host.press("Не ждать")
    assert len(rolls(host)) == 2


def test_anyone_may_add_a_task_and_it_belongs_to_the_table(three):
    guest = three[2]
    guest.press("Наши задания")
    guest.type("Новое задание", "<b>спеть</b>")
    guest.press("Готово")
    wait(three, 1)
    three[0].press("Наши задания: 1")
    assert "<b>спеть</b>" in three[0].text


def test_any_player_can_take_over_with_the_whole_game(three):
    host, *rest = three
    start(three)
    roll(three), roll(three)
    rolled = rolls(host)
    host.seat.close()
    host.seat.network.until(lambda: rest[1].can_press("Принять стол"), within=60)
    rest[1].press("Принять стол")
    host.seat.network.until(lambda: rest[0].seat.status == "seated")
    wait(rest, 1)
    assert [rolls(device) for device in rest] == [rolled, rolled]
    assert roll(rest) is rest[1]


def test_someone_who_chose_to_watch_gets_no_seat(three):
    three[1].press("В зрители: Боря")
    wait(three, 1)
    start(three)
    assert [roll(three) for _ in range(3)] == [three[0], three[2], three[0]]


def test_the_next_starter_outlasts_a_change_of_game(three):
    start(three)
    play_out(three)
    leave_result(three[0], "Новая игра")
    for control in ("Лжец", "Семь-восемь-девять"):
        three[0].press(control)
        wait(three, 1)
    start(three)
    assert roll(three) is three[1]
