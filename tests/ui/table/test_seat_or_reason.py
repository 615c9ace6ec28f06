"""Whoever has no seat in a match that is on is offered one that they can have, or is told why not."""

from dataclasses import replace

import pytest

from engine.room.actions import Sit, Watch
from net.table.commands import GiveSeat, Leave
from tests.support.device import text_of, walk
from tests.support.evening import in_game, lobby, play
from tests.support.table_device import TableDevice, join, wait
from ui.play import catalogue, texts

pytestmark = pytest.mark.parametrize("game", catalogue.NAMES)
EITHER_ROLE = pytest.mark.parametrize("knows", [True, False], ids=["with a secret", "with none"])


def started(game, knows=True):
    """With enough people to go on without the guest who is returned: a captain, say, or an operative."""
    devices = lobby(game, ("Боря", "Вера", "Гоша", "Даша", "Егор"))
    play(devices, in_game)
    secrets = devices[0].seat.sight.standing.secrets
    return devices, max(devices[1:], key=lambda each: (each.seat.id in secrets) == knows)


def check(device):
    """Each offer is tried on the host's authority, which is a value and so stays as it is."""
    seat = device.seat
    assert seat.sight.in_game
    if seat.id in seat.standing.seated:
        return
    (line,) = device.with_class("absence")
    offers = [node.handlers["click"].action for node, _ in walk(line) if "click" in node.handlers]
    assert offers or any(reason.ru in text_of(line) for reason in texts.REFUSALS.values())
    authority = next(page for page in device.network.pages if page.is_host).peer._host.authority
    for offer in offers:
        assert isinstance(offer, Sit)
        assert seat.id in authority.apply(seat.id, "", offer, seat.moment, device.rng).standing.seated


def test_a_latecomer(game):
    devices, _ = started(game)
    late = join(devices[0], "Женя")
    wait([*devices, late], 1)
    check(late)


@EITHER_ROLE
def test_someone_who_stood_up(game, knows):
    devices, guest = started(game, knows)
    guest.seat.play(Watch(guest.seat.id))
    wait(devices, 1)
    if guest.seat.sight.rules.join:
        check(guest)
    else:  # they asked for no seat, so nothing is to be explained
        assert not guest.with_class("absence")


@EITHER_ROLE
def test_someone_who_left_and_came_back(game, knows):
    (host, *_), guest = started(game, knows)
    guest.seat.obey(Leave())
    host.wait(1)
    back = TableDevice(host.network, host.route, guest.storage, guest.seat)
    wait([host, back], 3)
    check(back)


@EITHER_ROLE
def test_a_device_whose_seat_has_moved(game, knows):
    (host, *_), old = started(game, knows)
    seat = old.seat.id
    old.seat.close()
    host.wait(10)
    new = join(host, host.seat.roster.find(seat).label)
    host.seat.obey(GiveSeat(seat, new.seat.device))
    old = old.reload()
    wait([host, old, new], 3)
    assert new.seat.id == seat != old.seat.id
    check(new)
    check(old)


def test_a_second_tab_that_joins_as_someone_else_gets_no_seat_beside_a_secret(game):
    (host, *_), first = started(game)
    tab = TableDevice(host.network, host.route)
    tab.type("Ваше имя", "Боря 2")
    tab.press("Сесть за стол")
    tab.seat.join = replace(tab.seat.join, beside=first.seat.device)  # as the browser tells it
    tab.seat.open()
    wait([host, tab], 2)
    check(tab)
    assert tab.seat.id not in tab.seat.standing.seated or first.seat.id not in host.seat.sight.match.shown
