"""Leaving a game on one device, or looking away from it, in every game."""

import pytest

from tests.support.device import Device, refusing_writes, text_of
from ui.core.site_status import SiteStatus
from ui.play import catalogue

pytestmark = pytest.mark.parametrize("route", [way.route for box in catalogue.boxes() for way in box.ways])


def start(device, route):
    device.go(route)
    device.press("Играть")


def ask_to_leave(device):
    device.press("Выйти" if device.can_press("Выйти") else "Назад")
    return text_of(device.in_reach()[0][0])


def test_nothing_is_played_behind_the_question(route):
    device = Device()
    start(device, route)
    assert "Партия сохранится" in ask_to_leave(device)
    before = dict(device.storage)
    device.wait(30)
    assert device.storage == before


def test_nothing_is_played_while_the_page_is_hidden(route):
    device = Device()
    start(device, route)
    device.app.set_site(SiteStatus(hidden=True))
    before = dict(device.storage)
    device.wait(30)
    assert device.storage == before


def test_nothing_is_played_while_the_rules_are_read(route):
    device = Device()
    start(device, route)
    if device.can_press("Меню игры"):
        device.press("Меню игры")
    device.press("Правила")
    before = dict(device.storage)
    device.wait(30)
    assert device.storage == before


def test_the_question_does_not_promise_a_save_that_failed(route):
    device = Device()
    with refusing_writes(device):
        start(device, route)
        assert "только пока страница открыта" in ask_to_leave(device)


def test_a_game_that_was_erased_in_another_tab_stays_erased(route):
    device = Device()
    start(device, route)
    device.storage.clear()
    device.wait(50)
    device.go("/")
    assert not device.storage
