import pytest

from engine.room.actions import ChooseWords
from engine.words.choice import WordChoice
from tests.support.network import Network
from tests.support.room import WORD_GAMES
from tests.support.table_device import TableDevice, create, join

GAMES = pytest.mark.parametrize("game", WORD_GAMES)


def choose(host, *packs):
    for control in ("Выбрать", *packs, "Готово"):
        host.press(control)
        host.wait(0.25)


def created(game):
    """With the general pack alone, which a game that takes every pack is narrowed to."""
    host = create(Network(), route=f"/table/{game}")
    host.seat.play(ChooseWords(WordChoice()))
    host.wait(0.25)
    return host


def next_table(device, game):
    host = TableDevice(Network(), f"/table/{game}", device.storage)
    host.press("Создать стол")
    host.wait(1)
    return host


@GAMES
def test_the_next_table_has_the_same_words_but_never_the_adult_pack(game):
    host = created(game)
    choose(host, "Еда", "18+")
    assert "Обычный, Еда, 18+" in host.text
    host = next_table(host, game)
    assert "Обычный, Еда" in host.text
    assert "18+" not in host.text


@GAMES
def test_a_guest_does_not_take_the_hosts_settings_home(game):
    host = created(game)
    guest = join(host, "Боря")
    choose(host, "Еда")
    assert "Обычный, Еда" in guest.text
    assert "Еда" not in next_table(guest, game).text


@GAMES
def test_a_reload_leaves_a_lobby_as_it_was_set_whatever_another_table_has_saved_since(game):
    host = created(game)
    choose(host, "Еда")
    choose(next_table(host, game), "Спорт")
    host = host.reload()
    host.wait(5)
    assert "Обычный, Еда" in host.text
    assert "Спорт" not in host.text
