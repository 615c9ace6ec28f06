"""«Лжец» at a table, on a made-up network."""

from collections import defaultdict

import pytest

from engine.liars_dice import match
from net.peer.peer import Peer
from net.table.saves import SAVED
from tests.support.dice import table_of
from tests.support.liar_device import enabled, hand_on_show, tap, text
from tests.support.network import Network
from tests.support.table_device import create, wait
from tests.support.toy_crypto import ToyCipher


def seat(*presses, people=("Боря",)):
    return table_of("liars_dice", *presses, names=("Аня", *people))


def to_move(devices):
    return next(device for device in devices if device.seat.id in device.seat.sight.standing.awaited)


def move(devices, action):
    tap(to_move(devices), action)
    wait(devices, 1)


def play_out(devices):
    for _ in range(600):
        if devices[0].seat.sight.phase == "over":
            return wait(devices, 1)
        for device in devices:
            if action := next(
                (each for each in ("challenge", "bid", "proceed") if enabled(device, each)), None
            ):
                tap(device, action)
        wait(devices, 0.5)
    return pytest.fail("the match does not end")


def test_each_player_sees_their_own_cup_and_a_tv_sees_none():
    *players, tv = seat(people=("Боря", "Вера"))
    for device in players:
        device.press("Подглядеть")
        assert hand_on_show(device) == device.seat.view.hand
        assert (len(device.with_class("liar-rival")), device.can_press("Тренер")) == (2, False)
    assert (len(tv.with_class("liar-rival")), tv.with_class("die"), tv.can_press("Подглядеть")) == (
        3,
        [],
        False,
    )


def all_that_reaches_the_others(monkeypatch, *cups):
    """For each device but the host's, over a round's bidding: its pages, its storage, and all it unseals."""
    dice, heard, readers = tuple(tuple(map(int, cup)) for cup in cups), defaultdict(list), []
    receive, unseal = Peer.receive, ToyCipher.open

    async def receiving(peer, *arguments):
        readers.append(peer)
        await receive(peer, *arguments)

    async def unsealing(*arguments):
        plain = await unseal(*arguments)
        heard[readers[-1]].append(plain)
        return plain

    with monkeypatch.context() as patch:
        patch.setattr(match, "roll", lambda _counts, _rng: dice)
        patch.setattr(Peer, "receive", receiving)
        patch.setattr(ToyCipher, "open", unsealing)
        devices = seat(people=("Боря", "Вера"))
        pages = []
        for device in devices[:-1]:
            device.press("Подглядеть")
        for _ in range(4):
            move(devices, "bid")
            pages.append([repr(device.page) for device in devices])
    return [
        (
            [each[place] for each in pages],
            (device.storage, SAVED.dump(device.seat.saved)),
            heard[device.seat.peer],
        )
        for place, device in enumerate(devices)
    ][1:]


def test_an_opponents_page_storage_and_traffic_hold_no_closed_die(monkeypatch):
    """At two tables only Боря's dice are the same. What reaches him, and the TV, is the same to the byte."""
    guest, other, tv = all_that_reaches_the_others(monkeypatch, "11111", "23456", "22334")
    same_guest, changed, same_tv = all_that_reaches_the_others(monkeypatch, "45566", "23456", "16666")
    assert (guest, tv) == (same_guest, same_tv)
    (pages, _, traffic), (other_pages, _, other_traffic) = other, changed
    assert (pages != other_pages, traffic != other_traffic) == (True, True)  # as Вера's own dice do show


def test_a_showdown_waits_for_every_person_still_in_and_says_for_whom():
    devices = host, guest, tv = seat()
    move(devices, "bid")
    move(devices, "challenge")
    assert not tv.can_press("Продолжить")
    tap(guest, "proceed")
    wait(devices, 1)
    assert all("Ждём: Аня" in device.text for device in (guest, tv))
    assert not enabled(guest, "proceed")
    tap(host, "proceed")
    wait(devices, 1)
    assert text(tv, "liar-caption") == "Раунд 2"


def test_when_time_runs_out_a_bot_makes_one_move_and_everyone_is_told():
    devices = seat("15 с")
    slow = to_move(devices)
    assert all(device.with_class("game-clock") for device in devices)
    wait(devices, 14)
    assert all("ремя вышло" in device.text for device in devices)
    assert not enabled(slow, "bid")
    wait(devices, 2)
    assert text(slow, "liar-caption") == "За вас сходил бот"
    assert text(devices[-1], "liar-caption").endswith(": ход сделал бот")


def test_the_host_calls_a_bot_for_someone_absent():
    devices = host, guest, tv = seat()
    if to_move(devices) is host:
        move(devices, "bid")
    assert not host.can_press("Не ждать")
    guest.seat.close()
    wait([host, tv], 40)
    assert "Не на связи: Боря" in tv.text
    host.press("Не ждать")
    wait([host, tv], 3)
    assert len(tv.seat.view.played.stood_in) == 1
    assert "Боря: ход сделал бот" in tv.text


def test_a_lone_player_at_a_table_has_the_coach():
    host, tv = seat(people=())
    assert (host.can_press("Тренер"), tv.can_press("Тренер")) == (True, False)


def test_a_takeover_keeps_the_counts_rolls_the_round_again_and_says_so():
    devices = host, heir, other, tv = seat(people=("Боря", "Вера"))
    move(devices, "bid")
    move(devices, "challenge")
    wait(devices, 10)
    move(devices, "bid")
    counts = heir.seat.view.played.counts
    host.seat.close()
    wait(devices[1:], 45)
    tap(heir, "take-over")
    wait(devices[1:], 15)
    for device in (heir, other, tv):
        seen = device.seat.view.by("")
        assert (seen.counts, len(seen.rounds), seen.bids) == (counts, 1, ())
        assert "Кости переброшены" in device.text


def test_a_match_with_bots_ends_in_a_result_a_score_a_review_and_a_rematch():
    devices = host, guest, _tv = seat("Добавить бота")
    play_out(devices)
    for device in devices:
        (result,) = device.with_class("result-head")
        assert "data-result" in result.attributes
        assert "Побеждает" in text(device, "result-head")
        assert device.with_class("evening-score")
    assert not guest.can_press("Реванш")
    guest.press("Разбор партии")
    assert "Мастер судит" in guest.text
    tap(host, "rematch")
    wait(devices, 1)
    assert all("В игре 15 костей" in device.text for device in devices)
    guest.press("Итог прошлой партии")
    assert len(guest.with_class("liar-past-round")) >= 10


def test_a_host_alone_fills_the_table_with_bots_who_have_their_own_names():
    host = create(Network(), route="/table/liars_dice")
    assert host.can_press("Добрать ботами и начать")
    for _ in range(5):
        host.press("Добавить бота")
        host.wait(0.5)
    assert all(name in host.text for name in ("Лиса", "Филин", "Кот", "Волк", "Заяц"))
    assert not host.can_press("Добавить бота")
