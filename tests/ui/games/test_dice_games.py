"""What holds for both dice games."""

import re

import pytest

from tests.support import liar_device
from tests.support.device import ROOT, Device, text_of
from tests.support.dice import seven_at
from tests.support.evening import lobby
from tests.support.table_device import wait

DRINKING = (
    r"\b(вып[еи]|пей|пьё|пьян|алкогол|пив[оа]|вин[оа]\b|водк|рюмк|глот[ок]|тост|drink|drunk|beer|wine|sip)"
)


@pytest.mark.parametrize("game", ["games/liars_dice", "games/seven_eight_nine", "play/tasks"])
def test_no_text_mentions_drinking(game):
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "py/ui" / game).glob("*.py")]
    assert sources
    assert re.findall(DRINKING, "\n".join(sources), re.IGNORECASE) == []


@pytest.mark.parametrize(("lid", "table"), [("Лжец", "liar-table"), ("Семь-восемь-девять", "seven-table")])
def test_a_game_starts_in_two_taps_from_the_home_screen(lid, table):
    device = Device("/")
    device.press(lid)
    device.press("Играть")
    assert device.with_class(table)


@pytest.mark.parametrize(("route", "key"), [("/liar/play", "liar-match"), ("/789/play", "789-game")])
def test_an_unreadable_game_is_set_aside_with_a_message_and_a_new_one_starts(route, key):
    device = Device(route, {key: "{"})
    assert "не удалось прочитать" in device.text
    assert "{" in device.storage.values()
    assert device.with_class("dice-game")


@pytest.mark.parametrize("game", ["/liar", "/789"])
def test_an_unknown_path_opens_the_lobby(game):
    assert Device(f"{game}/nowhere").can_press("Играть")


@pytest.mark.parametrize(("route", "key"), [("/liar", "liar-match"), ("/789", "789-game")])
def test_a_lobby_left_open_does_not_drop_another_tabs_game(route, key):
    stale = Device(route)
    stale.reload().press("Играть")
    before = stale.saves[key]
    stale.press("Играть")
    assert (stale.saves[key], "в другой вкладке" in stale.text) == (before, True)


def test_the_last_result_of_liar_outlasts_a_new_game():
    device = liar_device.at("2", "3")
    list(liar_device.play_out(device))
    for control in ("Новая игра", "Играть", "Итог прошлой партии"):
        device.press(control)
    assert len(device.with_class("dice-placing")) == 2
    assert liar_device.seen(device).counts == (5, 5)


def test_the_last_result_of_789_outlasts_a_new_game_and_keeps_its_names():
    device = Device("/789/play", seven_at(["Аня", "Боря"], 2, 2, rounds=1))
    device.press("Новая игра")
    device.type("Аня", "Вера")
    for control in ("Играть", "Итог прошлой партии"):
        device.press(control)
    assert "победили все" in device.text
    assert [text_of(row)[:3] for row in device.with_class("dice-placing")] == ["Аня", "Бор"]


@pytest.mark.parametrize("control", ["Добавить", "Подсказать", "Готово"])
def test_a_task_typed_while_the_host_is_away_waits_in_its_field(control):
    host, guest = lobby("seven_eight_nine", ["Боря"])
    guest.press("Наши задания")
    guest.type("Новое задание", "спеть")
    host.seat.close()
    guest.wait(20)
    guest.press(control)
    assert "Задание не добавлено" in guest.text
    wait([host.reload(), guest], 15)
    if control == "Готово":
        guest.press("Наши задания")
    guest.press("Готово")
    guest.wait(1)
    assert guest.seat.sight.room.tasks.own == ("спеть",)
