"""Own lists in a lobby."""

import re

import pytest

from bots.words import lexicon_path
from engine.words.choice import WordChoice
from net.table.commands import HandOver
from tests.support.device import Device
from tests.support.evening import is_over, play
from tests.support.network import Network
from tests.support.room import WORD_GAMES
from tests.support.table_device import create, join, wait
from tests.support.word_lists import many
from ui.pages import backup, merging
from ui.play import catalogue
from ui.words.lists.saves import LISTS, WordList, renamed
from ui.words.saves import USED_WORDS

FAMILY = WordList("Семья", tuple(many(26)))


@pytest.fixture
def host():
    return Device("/device", {LISTS.key: LISTS.dump((FAMILY,))})


def press(device, *controls):
    for control in controls:
        device.press(control)


def own_cards(host, words=FAMILY.words):
    return sum(word in words for word in host.app._front.model.scene.view.words)


def rename(storage, old, new):
    tab = Device("/lists", storage)
    tab.press(old)
    tab.type("Название", new)
    tab.press("Сохранить")


def delete(storage, name):
    press(Device("/lists", storage), f"Удалить список «{name}»", "Удалить")


def test_a_short_list_mixed_with_a_pack_gives_a_third_of_the_board(host):
    press(host, "Выбрать", "Семья", "Готово")
    assert "Своих на поле: 8." in host.text
    host.press("Играть")
    assert own_cards(host) == 8


def test_the_host_chooses_the_share(host):
    press(host, "Выбрать", "Семья", *["Своих слов из каждых 25: больше"] * 4, "Готово", "Играть")
    assert own_cards(host) == 12


def test_there_is_no_share_to_choose_without_a_mix(host):
    host.press("Выбрать")
    assert "Своих" not in host.text
    press(host, "Семья", "Обычный")
    assert "Своих" not in host.text


def test_a_list_made_in_the_lobby_is_dealt_at_once(host):
    press(host, "Выбрать", "Новый список")
    host.type("Слова", "бвгд, дгвб, ззкк")
    press(host, "Сохранить", "Готово", "Играть")
    assert own_cards(host, ("бвгд", "дгвб", "ззкк")) == 3


def test_a_list_renamed_in_another_tab_is_still_dealt(host):
    press(host, "Выбрать", "Семья", "Готово")
    rename(host.storage, "Семья", "Родня")
    host.press("Играть")
    assert own_cards(host) == 8


def test_a_list_deleted_in_another_tab_stops_the_deal_and_says_so(host):
    press(host, "Выбрать", "Семья", "Готово")
    delete(host.storage, "Семья")
    host.press("Играть")
    assert "Списка «Семья» нет на этом устройстве" in host.text
    assert host.app._front.model.scene.room.words == WordChoice()
    assert host.can_press("Играть")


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


@pytest.fixture(params=WORD_GAMES)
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
        host.press("Играть")
    else:
        join(host, "Даша")
    assert "Списка «Семья» нет" in host.text
    assert "Списка «Коты» нет" in host.text
    assert host.can_press("Играть")


def test_every_word_game_deals_a_list_that_another_tab_renamed(devices):
    host = devices[0]
    rename(host.storage, "Семья", "Родня")
    host.press("Играть")
    wait(devices, 1)
    assert host.seat.standing.in_game
    assert len(set(USED_WORDS.load(host.saves[USED_WORDS.key])) & set(FAMILY.words)) >= 13


def test_a_rematch_names_a_deleted_list_and_a_new_game_goes_on_without_it(devices):
    host = devices[0]
    host.press("Играть")
    play(devices, is_over)
    wait(devices, 5)
    delete(host.storage, "Семья")
    delete(host.storage, "Коты")
    host.press("Реванш")
    assert "Списка «Коты» нет" in host.text
    wait(devices, 2)
    host.press("Реванш")
    assert host.seat.standing.in_game


def test_a_list_renamed_during_a_game_is_dealt_in_the_rematch_with_no_complaint(devices):
    host = devices[0]
    host.press("Играть")
    rename(host.storage, "Семья", "Родня")
    play(devices, is_over)
    host = devices[0] = host.reload()
    wait(devices, 2)
    assert "нельзя" not in host.text
    wait(devices, 10)
    host.press("Реванш")
    assert host.seat.standing.in_game


def test_a_new_hosts_list_of_the_same_name_is_not_dealt_unasked(devices):
    host, heir = devices[:2]
    heir.storage[LISTS.key] = LISTS.dump((WordList("Семья", tuple(many(60)[30:])),))
    host.seat.obey(HandOver(heir.seat.id))
    wait(devices, 3)
    assert "Списка «Семья» нет на этом устройстве" in heir.text
    assert not heir.seat.sight.room.words.lists


def test_a_chosen_list_is_still_itself_after_an_edit(host):
    press(host, "Выбрать", "Семья", "Обычный", "Готово")
    tab = Device("/lists", host.storage)
    tab.press("Семья")
    tab.type("Слова", "\n".join(many(40)))
    tab.press("Сохранить")
    assert "Семья40 слов" in host.reload().text


def test_an_imported_company_deals_from_its_own_list_though_it_was_renamed(host):
    press(host, "Выбрать", "Семья", "Обычный", "Готово")
    here = {LISTS.key: LISTS.dump((WordList("Семья", tuple(many(60)[30:])),))}
    merged = merging.merge(here, backup.read(backup.write(host.storage).encode()))
    device = Device("/device", dict(merged.saves))
    device.press("Играть")
    assert own_cards(device) == 25


@pytest.mark.parametrize("game", [name for name in WORD_GAMES if catalogue.game(name).bot])
def test_the_lobby_gives_the_true_number_of_own_words_that_bots_will_be_dealt(game):
    host = create(Network(), route=f"/table/{game}")
    host.storage[LISTS.key] = LISTS.dump((FAMILY,))
    press(host, "Выбрать", "Семья", "Готово")
    assert re.search(r"Своих (на поле|в партии): 0\b", host.text)


@pytest.mark.parametrize("game", [name for name in WORD_GAMES if catalogue.game(name).bot])
@pytest.mark.parametrize("trouble", ["missing", "hanging"])
def test_a_start_that_lacked_the_lexicon_does_not_happen_by_itself_once_people_have_come(game, trouble):
    host = create(Network(), route=f"/table/{game}")
    getattr(host, trouble).add(lexicon_path("ru"))
    host.press("Добрать ботами")
    devices = [host, *(join(host, name) for name in ("Боря", "Вера", "Гоша"))]
    host.missing.clear()
    wait(devices, 15)
    assert (host.seat.standing.phase, host.can_press("Играть")) == ("lobby", True)
