"""The coach, the master's file, the review and the guided round, with no browser."""

import pytest

from bots.liars_dice import Level
from bots.liars_dice.coach import Reason
from bots.liars_dice.player import MASTER_FILE
from tests.support.device import Device, text_of
from tests.support.dice import liar_at
from tests.support.liar_device import at, enabled, seen, text, without_master
from ui.games.liars_dice import coaching, master_file


def test_the_coach_is_off_until_switched_on_and_then_gives_both_chances():
    device = at("55", "23", opener=1, bids=[(3, 5)])
    assert "%" not in device.text
    assert not device.can_press("Совет")
    device.press("Тренер")
    device.press("Грань: меньше")
    device.press("Количество: больше")
    assert [text_of(odds) for odds in device.with_class("liar-odds")] == [
        "шанс 56%",
        "Шанс вашей заявки: 11%",
    ]


@pytest.mark.parametrize(("party", "marks"), [(False, 2), (True, 0)])
def test_the_coach_marks_a_bid_that_cannot_be_true_bonuses_included(party, marks):
    assert (
        len(at("23", "44", opener=1, bids=[(3, 5)], party=party, coach=True).with_class("impossible"))
        == marks
    )


def test_a_hint_gives_the_masters_move_and_a_reason():
    device = at("23", "44", opener=1, bids=[(4, 5)], coach=True)
    device.press("Совет")
    assert text(device, "liar-advice") == "Обвинить: столько не наберётся ни при каких костях"


def test_every_reason_of_the_coach_has_words():
    assert set(coaching.REASONS) == set(Reason)


def test_an_advised_bid_is_set_on_the_steppers():
    device = at("55555", "12345", coach=True)
    device.press("Совет")
    advised = text(device, "liar-advice").partition(":")[0]
    device.press("Заявить")
    assert text(device, "liar-standing") == advised


def test_the_plain_levels_play_without_the_masters_file_and_a_hint_says_it_is_missing():
    device = without_master(liar_at("13556", "22222", opener=1, coach=True))
    device.wait(3)
    assert "не загрузился" not in device.text
    device.press("Совет")
    assert "не загрузился" in device.text
    device.missing.clear()
    device.press("Совет")
    assert device.with_class("liar-advice")


def test_a_match_against_a_missing_master_says_so_and_goes_on_once_it_loads():
    device = without_master(liar_at("13556", "22222", opener=1, level=Level.MASTER))
    device.wait(1)
    assert "не могут загрузить" in device.text
    device.missing.clear()
    device.wait(15)
    assert len(seen(device).bids) == 1


@pytest.mark.parametrize(
    ("route", "opener", "press", "said"),
    [
        ("/liar/play", 1, None, "Боты ещё загружают"),
        ("/liar/play", 0, "Совет", "Мастер всё ещё загружается"),
        ("/liar/review", 0, None, "Мастер всё ещё загружается"),
    ],
)
def test_a_hanging_download_of_the_master_is_said_so(route, opener, press, said):
    device = Device("/", liar_at("13556", "22222", opener=opener, level=Level.MASTER, coach=True))
    if route == "/liar/review":
        device = at("555", "223", opener=1, bids=[(3, 5)])
        device.press("Обвинить")
    device.hanging.add(MASTER_FILE)
    device.go(route)
    device.wait(1)
    if press:
        device.press(press)
    assert said not in device.text
    device.wait(master_file.SLOW_SECONDS)
    assert said in device.text


def test_the_review_asks_for_the_master_again():
    device = at("555", "223", opener=1, bids=[(3, 5)])
    device.press("Обвинить")
    device.missing.add(MASTER_FILE)
    device.go("/liar/review")
    device.missing.clear()
    device.press("Повторить")
    assert device.with_class("liar-mistake")


def test_a_damaged_file_counts_as_missing():
    download, (fetch, _timer) = master_file.fetch(master_file.Download())
    assert master_file.update(download, fetch.then(b"<html>")).trouble == "failed"


def test_the_review_opens_the_cups_names_the_bluffs_and_the_costly_decision():
    device = at("555", "223", opener=1, bids=[(3, 5)])
    device.press("Обвинить")
    device.go("/liar/review")
    assert "Лиса: 33\xa0пятёркиблеф" in device.text
    assert [node.attributes["aria-label"] for node in device.with_class("liar-opened")][1:] == [
        "5, 5, 5",
        "2, 2, 3",
    ]
    assert "Ваш ходобвинить" in text(device, "liar-mistake")


def test_the_review_never_shows_the_round_being_played():
    device = Device("/liar/review", liar_at("555", "223"))
    assert not device.with_class("die")


def test_the_guided_round_takes_only_the_move_it_teaches_and_saves_nothing():
    device = Device("/liar/learn")
    assert not enabled(device, "bid")
    device.press("Подглядеть")
    for press in ("Количество: больше", *["Грань: больше"] * 3):
        assert not enabled(device, "bid")
        device.press(press)
    device.press("Заявить 3")
    device.wait(2)
    assert not enabled(device, "challenge")
    for press in ("Количество: больше", "Грань: меньше", "Грань: меньше", "Заявить 4"):
        device.press(press)
    device.wait(2)
    device.press("Обвинить")
    assert text(device, "liar-verdict") == "Заявка ложная. Лиса теряет кость"
    assert device.storage == {}
    device.press("Сыграть по-настоящему")
    assert device.route == "/liar"
