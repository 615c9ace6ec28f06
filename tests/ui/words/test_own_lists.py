"""Own lists in a lobby."""

import pytest

from engine.codenames.actions import ChooseWords
from engine.words.choice import WordChoice
from tests.support.codenames import Table
from tests.support.desks import NAMES, Desks
from tests.support.device import Device
from tests.support.evening import is_over, play
from tests.support.network import Network
from tests.support.table_device import create, join, wait
from tests.support.word_lists import many
from ui.words.lists.saves import LISTS, WordList, renamed
from ui.words.saves import USED_WORDS

FAMILY = WordList("Семья", tuple(many(26)))


@pytest.fixture
def table():
    return Table(*NAMES)


@pytest.fixture
def host(table):
    host = Desks(table)["rc"]
    host.storage[LISTS.key] = LISTS.dump((FAMILY,))
    return host


def press(device, *controls):
    for control in controls:
        device.press(control)


def own_cards(table, words=FAMILY.words):
    return sum(card.word in words for card in table.stage.cards)


def rename(storage, old, new):
    tab = Device("/lists", storage)
    tab.press(old)
    tab.type("Название", new)
    tab.press("Сохранить")


def delete(storage, name):
    press(Device("/lists", storage), f"Удалить список «{name}»", "Удалить")


def test_a_short_list_mixed_with_a_pack_gives_a_third_of_the_board(table, host):
    press(host, "Выбрать", "Семья", "Готово")
    assert "Своих на поле: 8." in host.text
    host.press("Начать игру")
    assert own_cards(table) == 8


def test_the_host_chooses_the_share(table, host):
    press(host, "Выбрать", "Семья", *["Своих слов на поле: больше"] * 4, "Готово", "Начать игру")
    assert own_cards(table) == 12


def test_there_is_no_share_to_choose_without_a_mix(host):
    host.press("Выбрать")
    assert "на поле" not in host.text
    press(host, "Семья", "Обычный")
    assert "на поле" not in host.text


def test_a_list_made_in_the_lobby_is_dealt_at_once(table, host):
    press(host, "Выбрать", "Новый список")
    host.type("Слова", "бвгд, дгвб, ззкк")
    press(host, "Сохранить", "Готово", "Начать игру")
    assert own_cards(table, ("бвгд", "дгвб", "ззкк")) == 3


def test_a_list_renamed_in_another_tab_is_still_dealt(table, host):
    press(host, "Выбрать", "Семья", "Готово")
    rename(host.storage, "Семья", "Родня")
    host.press("Начать игру")
    assert own_cards(table) == 8


def test_a_list_deleted_in_another_tab_stops_the_deal_and_says_so(table, host):
    press(host, "Выбрать", "Семья", "Готово")
    delete(host.storage, "Семья")
    host.press("Начать игру")
    assert "Списка «Семья» нет на этом устройстве" in host.text
    assert table.room.settings.words == WordChoice()
    assert host.can_press("Начать игру")


def test_a_former_hosts_list_is_taken_out_with_a_word(table):
    table.do("rc", ChooseWords(WordChoice(frozenset(), lists=frozenset({"Чужой"}))))
    assert "Списка «Чужой» нет на этом устройстве" in Desks(table)["rc"].text
    assert table.room.settings.words == WordChoice()


def chosen_on_one_device():
    device = Device("/device", {LISTS.key: LISTS.dump((FAMILY,))})
    press(device, "Выбрать", "Семья", "Обычный", "Готово")
    return device


def test_a_kept_choice_follows_its_list_through_renames():
    device = chosen_on_one_device()
    rename(device.storage, "Семья", "Родня")
    rename(device.storage, "Родня", "Наши")
    device = device.reload()
    assert "Наши26 слов" in device.text
    assert "Семья" not in device.text


def test_a_kept_choice_says_once_that_its_list_is_gone():
    device = chosen_on_one_device()
    delete(device.storage, "Семья")
    device = device.reload()
    assert "Списка «Семья» нет на этом устройстве" in device.text
    assert "Обычный" in device.text
    assert "Семья" not in device.reload().text


def test_former_names_end_with_their_list_or_when_it_takes_one_back():
    assert renamed({"А": "Б"}, "Б", None) == {}
    assert renamed({"А": "Б"}, "Б", "А") == {"Б": "А"}


@pytest.fixture(params=["codenames", "partners", "one_hint"])
def devices(request):
    """A lobby of each word game, whose host has chosen two own lists and no pack."""
    host = create(Network(), route=f"/table/{request.param}")
    devices = [host, *(join(host, name) for name in ("Боря", "Вера", "Гоша"))]
    host.storage[LISTS.key] = LISTS.dump((FAMILY, WordList("Коты", FAMILY.words[:2])))
    press(host, "Выбрать", "Семья", "Коты", "Обычный", "Готово")
    return devices


@pytest.mark.parametrize("then", ["start", "a guest comes"])
def test_every_word_game_names_the_lists_that_another_tab_deleted(devices, then):
    host = devices[0]
    delete(host.storage, "Семья")
    delete(host.storage, "Коты")
    if then == "start":
        host.press("Начать игру")
    else:
        join(host, "Даша")
    assert "Списка «Семья» нет" in host.text
    assert "Списка «Коты» нет" in host.text
    assert host.can_press("Начать игру")


def test_every_word_game_deals_a_list_that_another_tab_renamed(devices):
    host = devices[0]
    rename(host.storage, "Семья", "Родня")
    host.press("Начать игру")
    wait(devices, 1)
    assert host.seat.standing.in_game
    assert len(set(USED_WORDS.load(host.storage[USED_WORDS.key])) & set(FAMILY.words)) == 25


def test_a_rematch_names_a_deleted_list_and_a_new_game_goes_on_without_it(devices):
    host = devices[0]
    host.press("Начать игру")
    play(devices, is_over)
    delete(host.storage, "Семья")
    delete(host.storage, "Коты")
    host.press("Реванш")
    assert "Списка «Коты» нет" in host.text
    wait(devices, 1)
    press(host, "Новая игра", "Начать игру")
    assert host.seat.standing.in_game


def test_a_list_renamed_during_a_game_is_dealt_in_the_rematch_with_no_complaint(devices):
    host = devices[0]
    host.press("Начать игру")
    rename(host.storage, "Семья", "Родня")
    play(devices, is_over)
    host = devices[0] = host.reload()
    wait(devices, 2)
    assert "нельзя" not in host.text
    wait(devices, 10)
    host.press("Реванш")
    assert host.seat.standing.in_game
