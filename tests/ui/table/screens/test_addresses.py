import pytest

from net.table.commands import SetEntry
from tests.support.device import Device, asked
from tests.support.table_device import TableDevice, create, join, labels
from ui.core.effects import ShowRoute
from ui.play import catalogue


def introduced_by(route):
    text = Device(route).text
    return [game for game in catalogue.NAMES if catalogue.box(game).pitch.ru in text]


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_the_hosts_address_introduces_the_game_and_a_bare_link_none(network, game):
    host = create(network, route=f"/table/{game}")
    guest = join(host, "Боря")
    (shown,) = asked(host, ShowRoute)
    assert (introduced_by(shown.route), introduced_by(guest.route)) == ([game], [])


def test_a_guests_address_stops_naming_another_game(network):
    host = create(network, route="/table/liars_dice")
    guest = join(TableDevice(network, host.route + "/codenames/Ann"), "Боря")
    assert introduced_by(asked(guest, ShowRoute)[-1].route) == ["liars_dice"]


@pytest.mark.parametrize("door", ["open", "approve", "locked"])
def test_a_member_becomes_a_display_with_nothing_asked_and_only_once(network, door):
    host = create(network, password="сезам")
    guest = join(host, "Боря")
    guest.type("Пароль", "сезам")
    guest.press("Войти")
    guest.wait(1)
    host.seat.obey(SetEntry(door))
    guest = guest.reload()
    guest.wait(1)
    for name in ("Стол. Связь", "Стать экраном", "Стать экраном"):
        guest.press(name)
    guest.wait(3)
    assert (guest.seat.status, labels(host)) == ("seated", ["Аня", "Экран"])
    assert asked(guest, ShowRoute)[-1].route == host.route + "/tv"
    stranger = TableDevice(network, guest.route)
    stranger.wait(1)
    assert stranger.seat.status == "password_needed"
