import pytest

from net.finding.servers import Servers, Turn
from tests.support.device import Device, asked, text_of
from ui.table.shared.effects import CreateTable


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u3164"])
def test_a_table_is_not_made_without_a_name(name):
    device = Device("/table")
    device.type("Ваше имя", name)
    device.press("Создать стол")
    assert "Напишите, как вас называть" in device.text
    assert not asked(device, CreateTable)


def test_a_double_tap_makes_one_table():
    device = Device("/table")
    device.type("Ваше имя", "Аня")
    device.press("Создать стол")
    device.press("Создать стол")
    assert len(asked(device, CreateTable)) == 1


@pytest.mark.parametrize(
    ("field", "text", "problem"),
    [
        ("Nostr", "relay.example.org", "«relay.example.org» не подходит"),
        ("MQTT", "ws://mqtt.example.org", "не подходит"),
        ("STUN", " ".join(f"stun:s{n}.example" for n in range(9)), "не больше 8"),
        ("Серверы TURN", "turn:example.org", "нужны логин и пароль"),
    ],
)
def test_a_mistyped_server_is_named_and_nothing_typed_is_lost(field, text, problem):
    device = Device("/table")
    device.type("Ваше имя", "Аня")
    device.press("Свои серверы")
    device.type(field, text)
    device.press("Создать стол")
    assert problem in device.text
    assert text in [node.attributes["value"] for node in device.with_class("input")]
    assert not asked(device, CreateTable)


def test_own_servers_go_to_the_table_and_are_kept_for_the_next():
    device = Device("/table")
    device.type("Ваше имя", "Аня")
    device.press("Свои серверы")
    for field, text in [
        ("Серверы TURN", "turn:a.example, turns:a.example"),
        ("Логин", "я"),
        ("Пароль TURN", "п"),
    ]:
        device.type(field, text)
    device.press("Создать стол")
    again = device.reload()
    again.press("Создать стол")
    servers = Servers(turn=(Turn("turn:a.example", "я", "п"), Turn("turns:a.example", "я", "п")))
    assert [asked(each, CreateTable)[0].servers for each in (device, again)] == [servers, servers]


def test_the_password_is_folded_away_behind_a_line_that_says_who_may_join():
    device = Device("/table")
    for typed, line in ((" ", "Любой, у кого есть ссылка"), ("сезам", "Только с паролем")):
        device.type("Пароль", typed)
        assert f"{line}Пароль, если нужен" in text_of(device.with_class("folded")[0])
