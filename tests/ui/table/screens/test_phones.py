"""What a table does for a phone that sleeps, is silenced, or is on a network that passes no relay."""

import pytest

from tests.support.device import Device, asked
from tests.support.evening import in_game, lobby, play
from tests.support.table_device import join, wait
from ui.core.effects import Cue, Sound
from ui.core.site_status import SiteStatus
from ui.play import catalogue

WARNING = "Экран может погаснуть"


def test_a_host_whose_screen_may_sleep_is_told_and_can_hand_over(host):
    guest = join(host, "Боря")
    for device in (host, guest):
        device.app.set_site(SiteStatus(may_sleep=True))
    assert (WARNING in host.text, WARNING in guest.text) == (True, False)
    host.press("Передать стол")
    host.press("Передать стол")
    wait([host, guest], 5)
    assert (guest.seat.is_host, WARNING in host.text, WARNING in guest.text) == (True, False, True)
    guest.press("Понятно")
    assert WARNING not in guest.text
    guest.press("Стол. ")
    assert WARNING in guest.text


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_the_screen_is_framed_for_whoever_is_awaited_and_for_nobody_else(game):
    devices = lobby(game)
    assert not any(device.with_class("your-turn") for device in devices)
    play(devices, lambda standing: in_game(standing) and standing.awaited)
    framed = {device.seat.id for device in devices if device.with_class("your-turn")}
    assert framed == devices[0].seat.standing.awaited


def test_only_the_turn_sounds_through_the_silent_switch_and_only_if_asked():
    device, switch = Device("/settings"), "Сигнал хода и в беззвучном режиме"
    assert not device.can_press(switch)
    device.app.set_site(SiteStatus(has_silent_switch=True))

    def loud():
        device.effects.clear()
        for cue in Cue:
            device.app.send("overlays", Sound(cue))
        return [sound.cue for sound in asked(device, Sound) if sound.loud]

    assert loud() == []
    device.press(switch)
    assert loud() == [Cue.TURN]


def test_with_no_relay_both_ends_are_pointed_to_wi_fi_or_one_device(host):
    guest = join(host, "Боря")
    for device in (host, guest):
        device.seat.online = False
    guest.seat.side = 1
    wait([host, guest], 30)
    assert all("Wi-Fi или играйте на одном устройстве" in device.text for device in (host, guest))
