import pytest

from tests.support.device import Device, asked
from ui.table.screens.probes import Listened, Probe, Probed, ProbeMicrophone, Probing


def test_the_microphone_is_checked_once_at_a_time():
    device = Device("/check")
    device.press("Проверить микрофон")
    device.press("Проверить микрофон")
    assert len(asked(device, ProbeMicrophone)) == 1
    device.effects[-1][1](Listened("silent"))
    device.press("Проверить микрофон")
    assert len(asked(device, ProbeMicrophone)) == 2


def test_the_connection_check_says_what_each_result_means():
    device = Device("/check")
    assert not device.effects
    device.press("Начать проверку")
    reply = device.effects[-1][1]
    dead, alive, webrtc = (
        Probe("relay", "wss://a.example"),
        Probe("relay", "wss://b.example"),
        Probe("webrtc"),
    )
    reply(Probing((dead, alive, webrtc)))
    reply(Probed(dead, None))
    assert "Играть" not in device.text
    for message in (Probed(alive, 0.12), Probed(webrtc, None), Listened("denied")):
        reply(message)
    for words in (
        "не отвечает",
        "120 мс",
        "Играть можно",
        "но без голоса",
        "Игре TURN не нужен",
        "Доступ запрещён",
    ):
        assert words in device.text


def test_the_connection_check_shows_progress_before_the_sites_server_has_answered():
    device = Device("/check")
    device.press("Начать проверку")
    assert "Загружаем список серверов" in device.text
    assert "не проверено" not in device.text


@pytest.mark.parametrize(
    ("flaw", "words"), [("freezes", "замораживает соединения"), ("drops", "теряют данные")]
)
def test_a_relay_that_answers_but_has_a_flaw_is_not_called_good(flaw, words):
    device = Device("/check")
    device.press("Начать проверку")
    reply, relay = device.effects[-1][1], Probe("relay", "wss://a.example")
    reply(Probing((relay,)))
    reply(Probed(relay, 0.1, flaw))
    assert words in device.text
    assert "достаточно одного" not in device.text
