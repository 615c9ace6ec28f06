"""«Лжец» on one phone that people pass round, with no browser."""

import re

import pytest

from engine.liars_dice.bids import Bid
from tests.support.device import Device
from tests.support.liar_device import enabled, hand_on_show, play_out, saved, tap, text
from ui.games.liars_dice.saves import PASS_ROUND

NAMES = {"person-0": "Аня", "person-0+1": "Боря"}


def start(*presses, seed=0):
    device = Device("/liars", seed=seed)
    for number, name in enumerate(NAMES.values(), 1):
        device.type(f"Игрок {number}", name)
    for press in (*presses, "Играть"):
        device.press(press)
    device.wait(1)
    return device


def mover(device):
    (who,) = saved(device, PASS_ROUND).standing.awaited
    return who


def move(device, action):
    tap(device, "peek")
    tap(device, action)


def test_a_cup_and_its_controls_lie_behind_its_owners_cover():
    device = start()
    for _ in NAMES:
        who = mover(device)
        hand = saved(device, PASS_ROUND).view(who).hand
        device.press(f"Смотрит только {NAMES[who]}")
        assert hand_on_show(device) == hand
        device.press("Спрятать")
        assert (hand_on_show(device), enabled(device, "bid")) == (None, False)
        assert ", ".join(map(str, hand)) not in repr(device.page)
        move(device, "bid")


def test_a_second_tap_on_bid_does_not_make_the_next_persons():
    device = start()
    tap(device, "peek")
    node, scope = next(each for each in device.in_reach() if each[0].attributes.get("data-action") == "bid")
    for bid in (node.handlers["click"], Bid(3, 2)):
        device.app.send(scope, bid)
    assert len(saved(device, PASS_ROUND).view("").played.phase.bids) == 1
    assert (hand_on_show(device), enabled(device, "bid")) == (None, False)


def test_a_bots_move_does_not_shut_a_lifted_cup():
    device = start("Добавить бота")
    while mover(device) != "bot-1":
        move(device, "bid")
    device.press("Подглядеть Аня")
    device.wait(3)
    assert mover(device) != "bot-1"
    assert hand_on_show(device) == saved(device, PASS_ROUND).view("person-0").hand


def test_the_page_is_the_same_whatever_the_cups_hold():
    devices = [start(seed=seed) for seed in range(6)]
    alike = [device for device in devices if mover(device) == mover(devices[0])]
    assert len({saved(device, PASS_ROUND).view("person-0").hand for device in alike}) > 1
    assert all(repr(device.page) == repr(alike[0].page) for device in alike)


def test_one_press_of_continue_speaks_for_everyone():
    device = start()
    move(device, "bid")
    move(device, "challenge")
    tap(device, "proceed")
    assert text(device, "liar-caption") == "Раунд 2"


@pytest.mark.parametrize("others", [(), ("Добавить игрока", *["Добавить бота"] * 3)])
def test_a_match_plays_to_a_named_winner_with_no_coach_and_on_to_a_rematch(others):
    device = start(*others)
    for _ in play_out(device):
        assert not device.can_press("Тренер")
    assert re.match("Побеждает (Аня|Боря|Игрок 3|Лиса|Филин|Кот)", text(device, "result-head").lstrip("АБИ"))
    assert len(device.with_class("dice-placing")) == 2 + len(others)
    assert "liar-record" not in device.storage
    for press in ("Разбор партии", "Боря"):
        device.press(press)
    assert "Мастер судит" in device.text
    for press in ("Закрыть", "Реванш"):
        device.press(press)
    assert f"В игре {5 * (2 + len(others))} костей" in device.text


def test_the_loser_does_a_task_for_each_lost_die():
    device = start("На задания")
    list(play_out(device))
    while enabled(device, "reveal-task"):
        tap(device, "reveal-task")
    assert len(device.with_class("task")) == 5
    tap(device, "new-game")
    assert "5 невыполненных заданий" in device.text


def test_the_home_screen_offers_it_beside_a_match_against_the_computer():
    device = start()
    move(device, "bid")
    device.go("/liar/play")
    device.go("/")
    device.press("Продолжить на одном телефоне")
    tap(device, "peek")
    assert enabled(device, "challenge")
