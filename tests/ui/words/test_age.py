"""The 18+ question, in every word game."""

import pytest

from engine.words.choice import ADULT_PACK, ChooseWords, WordChoice
from tests.support.device import Device
from tests.support.evening import lobby
from tests.support.table_device import wait


@pytest.mark.parametrize("game", ["codenames", "partners", "one_hint"])
def test_on_a_phone_the_question_stands_above_the_people_and_the_invitation(game):
    host, guest = devices = lobby(game, ("Боря",))
    host.seat.play(ChooseWords(WordChoice(frozenset({ADULT_PACK}))))
    wait(devices, 1)
    assert guest.text.index("Вам есть 18 лет?") < min(map(guest.text.index, ("Аня", "Позвать")))


@pytest.mark.parametrize("route", ["/device", "/partners", "/hint"])
def test_a_saved_game_asks_again_and_a_no_shows_none_of_it(route):
    device = Device(route)
    for control in ["Добавить игрока"] * 2 * (route == "/hint"):
        device.press(control)
    for control in ("Выбрать", "18+", "Готово", "Да, есть 18", "Играть"):
        device.press(control)
    device = device.reload()
    device.press("Нет")
    assert not device.with_class("board") + device.with_class("hint-table")
    device.press("Да, есть 18")
    assert device.with_class("board") + device.with_class("hint-table")
