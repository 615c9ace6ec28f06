"""The 18+ question, in every word game."""

import pytest

from engine.room.actions import ChooseWords
from engine.words.choice import ADULT_PACK, WordChoice
from tests.support.device import Device
from tests.support.evening import lobby
from tests.support.room import WORD_GAMES
from tests.support.table_device import wait
from ui.play import catalogue


@pytest.mark.parametrize("game", WORD_GAMES)
def test_on_a_phone_the_question_stands_above_the_people_and_the_invitation(game):
    host, guest = devices = lobby(game, ("Боря",))
    host.seat.play(ChooseWords(WordChoice(frozenset({ADULT_PACK}))))
    wait(devices, 1)
    assert guest.text.index("Вам есть 18 лет?") < min(map(guest.text.index, ("Аня", "Позвать")))


ROUTES = pytest.mark.parametrize(
    "route", [way.route for game in WORD_GAMES for way in catalogue.box(game).ways]
)


def press(device, *controls):
    for control in controls:
        device.press(control)
    return device


@ROUTES
def test_a_saved_game_asks_again_and_a_no_shows_none_of_it_but_a_way_to_other_words(route):
    device = press(Device(route), "Выбрать", "18+", "Готово", "Да, есть 18", "Играть").reload()
    assert "ages" not in "".join(device.storage.values()).replace('"ages":{}', "")
    press(device, "Нет")
    assert not device.with_class("board") + device.with_class("hint-table")
    assert not press(device.reload(), "Да, есть 18").with_class("lobby-age")
    press(device, "Закончить эту партию", "Играть с другими словами", "Играть")
    assert not device.with_class("lobby-age") + device.with_class("gathering")
