import pytest

from tests.support.device import text_of
from tests.support.table_device import create, join, labels
from ui.kit import common
from ui.play import catalogue


def test_the_host_is_asked_about_newcomers_when_the_door_says_so(host):
    host.press("Стол. Стол работает")
    host.press("Спрашивать")
    host.press("Закрыть")
    guest = join(host, "Боря")
    assert "Ждём ответа хозяина" in guest.text
    assert "Боря просится за стол" in host.text
    host.press("Пустить")
    host.wait(1)
    assert labels(guest) == ["Аня", "Боря"]


@pytest.mark.parametrize("dialog", ["Стол. Стол работает", "Позвать", "Чат", "Звонок"])
def test_the_host_answers_a_knock_from_inside_an_open_dialog(host, dialog):
    for control in ("Стол. Стол работает", "Спрашивать", "Закрыть", dialog):
        host.press(control)
    guest = join(host, "Боря")
    assert host.in_reach()[0][0].tag == "dialog"
    host.press("Пустить")
    host.wait(1)
    assert labels(guest) == ["Аня", "Боря"]


def test_the_host_can_look_up_the_password_after_a_reload(network):
    host = create(network, password="Сим-сим").reload()
    host.wait(5)
    assert "Сим-сим" not in host.text
    host.press("Стол. Стол работает")
    assert [text_of(node) for node in host.with_class("table-password")] == ["Сим-сим"]


def test_at_a_locked_table_ones_old_name_asks_for_ones_old_seat(playing):
    host, captain, *_ = playing
    host.press("Стол. Стол работает")
    host.press("Не пускать")
    host.press("Закрыть")
    captain.seat.close()
    host.wait(10)
    phone = join(host, "Борис")
    assert "Вход закрыт" in phone.text
    phone.press("Сменить имя")
    phone.type("Ваше имя", "Боря")
    phone.press("Готово")
    phone.wait(1)
    host.press("Вернуть место")
    assert "у капитана — ключ" in host.text
    host.press("Вернуть место")
    host.wait(1)
    assert phone.seat.view.player(phone.seat.id).captain


@pytest.mark.parametrize(
    ("control", "question"),
    [
        ("Удалить: Вера", "Удалить игрока «Вера»?"),
        ("Передать стол: Боря", "Передать стол игроку «Боря»?"),
        ("Закрыть стол", "Закрыть стол для всех?"),
    ],
)
def test_each_risky_power_asks_first(playing, control, question):
    host, before = playing[0], playing[0].seat.roster.members
    host.press("Стол. Стол работает")
    host.press(control)
    assert question in host.text
    host.press("Отмена")
    host.wait(1)
    assert (host.seat.is_host, [each.id for each in host.seat.roster.members]) == (
        True,
        [each.id for each in before],
    )


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_the_host_answers_a_knock_from_inside_a_games_own_dialog(network, game):
    host = create(network, route=f"/table/{game}")
    for control in ("Стол. Стол работает", "Спрашивать", "Закрыть", common.RULES.ru):
        host.press(control)
    guest = join(host, "Боря")
    host.press("Пустить")
    host.wait(1)
    assert (host.in_reach()[0][0].tag, len(guest.seat.roster.members)) == ("dialog", 2)
