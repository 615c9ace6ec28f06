"""Large faces, and the column that a desktop keeps for them."""

from tests.support.device import walk
from ui.core.site_status import SiteStatus


def pictures(node):
    return [each.attributes["data-picture"] for each, _ in walk(node) if "data-picture" in each.attributes]


def test_a_tap_moves_a_picture_into_a_close_up_and_another_puts_it_back(pair):
    host, guest = pair
    guest.act("camera")
    host.tap("Увеличить: Боря")
    assert pictures(host.page) == pictures(host.with_class("close-up")[0]) == [guest.id]
    host.tap("Уменьшить: Боря")
    assert (pictures(host.page), host.with_class("close-up")) == ([guest.id], [])


def test_the_call_fills_the_screen_until_a_game_begins(party, four):
    host, guest, *_ = four
    assert not guest.can_press("Лица на весь экран")
    for device in (host, guest):
        device.act("camera")
    guest.tap("Лица на весь экран")
    assert pictures(guest.page) == pictures(guest.with_class("face-wall")[0]) == [host.id, guest.id]
    party.network.start_game(*(device.seat for device in four))
    assert not guest.with_class("face-wall")
    assert not guest.can_press("Лица на весь экран")


def test_a_desktop_has_a_rail_only_for_a_call_or_messages(pair):
    host, guest = pair
    host.app.set_site(SiteStatus(wide=True))
    assert not host.with_class("with-rail")
    guest.act("microphone")
    assert host.with_class("with-rail")
    guest.act("microphone")
    assert not host.with_class("with-rail")
    host.tap("Чат")
    host.type("Сообщение", "Привет")
    host.tap("Отправить")
    assert host.with_class("with-rail")
    assert len(host.with_class("chat-form")) == 1
