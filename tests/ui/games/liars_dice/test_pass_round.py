"""«Лжец» on one phone that people pass round, with no browser."""

import re

import pytest

from tests.support.device import Device
from tests.support.liar_device import enabled, hand_on_show, play_out, saved, tap, text
from ui.games.liars_dice.saves import PASS_ROUND

NAMES = {"person-0": "Аня", "person-1": "Боря"}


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


def test_a_cup_is_open_only_while_its_owner_holds_it():
    device = start()
    for _ in NAMES:
        who = mover(device)
        hand, control = saved(device, PASS_ROUND).view(who).hand, f"{NAMES[who]}, держите"
        device.hold(control, True)
        device.wait(0.5)
        assert hand_on_show(device) == hand
        device.hold(control, False)
        assert hand_on_show(device) is None
        assert ", ".join(map(str, hand)) not in repr(device.page)
        tap(device, "bid")


def test_a_move_closes_a_held_cup_and_does_not_open_the_next():
    device = start()
    device.hold("держите", True)
    tap(device, "bid")
    device.wait(1)
    assert hand_on_show(device) is None


def test_the_page_is_the_same_whatever_the_cups_hold():
    devices = [start(seed=seed) for seed in range(6)]
    alike = [device for device in devices if mover(device) == mover(devices[0])]
    assert len({saved(device, PASS_ROUND).view("person-0").hand for device in alike}) > 1
    assert all(repr(device.page) == repr(alike[0].page) for device in alike)


def test_one_press_of_continue_speaks_for_everyone():
    device = start()
    for action in ("bid", "challenge", "proceed"):
        tap(device, action)
    assert text(device, "liar-caption") == "Раунд 2"


@pytest.mark.parametrize("others", [(), ("Добавить игрока", *["Добавить бота"] * 3)])
def test_a_match_plays_to_a_named_winner_with_no_coach_and_on_to_a_rematch(others):
    device = start(*others)
    for _ in play_out(device):
        assert not device.can_press("Тренер")
    assert re.match("Побеждает (Аня|Боря|Игрок 3|Лиса|Филин|Кот)", text(device, "dice-triumph").lstrip("АБИ"))
    assert len(device.with_class("dice-placing")) == 2 + len(others)
    assert "liar-record" not in device.storage
    for press in ("Разбор партии", "Боря"):
        device.press(press)
    assert "Мастер судит" in device.text
    for press in ("Закрыть", "Реванш"):
        device.press(press)
    assert f"В игре {5 * (2 + len(others))} костей" in device.text


def test_the_loser_does_a_task_for_each_lost_die():
    device = start("Играть на задания")
    list(play_out(device))
    while enabled(device, "reveal-task"):
        tap(device, "reveal-task")
    assert len(device.with_class("task")) == 5
    tap(device, "new-game")
    assert "5 невыполненных заданий" in device.text


def test_the_home_screen_offers_it_beside_a_match_against_the_computer():
    device = start()
    tap(device, "bid")
    device.go("/liar/play")
    device.go("/")
    device.press("Продолжить на одном телефоне")
    assert enabled(device, "challenge")
