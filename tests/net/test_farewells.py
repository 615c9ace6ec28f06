"""Leaving and closing, when those who should hear of it are away."""

import pytest

from net.table.commands import CloseTable, HandOver, Leave, TakeOver
from tests.support.mid_game import MidGame
from tests.support.network import Network
from tests.support.relays import Server, one_room


@pytest.fixture(params=["nostr", "mqtt", "one room"])
def network(request):
    return Network(servers=one_room() if request.param == "one room" else [Server(dialect=request.param)])


def leave(page):
    page.obey(Leave())
    page.network.run(3)
    page.close()


def test_a_seat_that_is_left_while_the_host_is_away_is_free_when_they_return(network):
    host, *leavers, _ = network.found(), *(network.seat(name) for name in ("Боря", "Вера", "Гоша"))
    host.close()
    for page in leavers:
        leave(page)
    host.open()
    network.run(5)
    assert [member.label for member in host.roster.members] == ["Хозяин", "Гоша"]


def test_an_heir_frees_that_seat_too(network):
    host, leaver, heir = network.found(), network.seat("Боря"), network.seat("Вера")
    network.run(1)
    host.close()
    leave(leaver)
    network.until(lambda: heir.snapshot.may_take_over)
    heir.obey(TakeOver())
    assert [member.label for member in heir.roster.members] == ["Хозяин", "Вера"]


def test_an_old_notice_does_not_unseat_someone_who_came_back(network):
    host, guest = network.found(), network.seat("Боря")
    host.close()
    leave(guest)
    host.open()
    guest.open()
    network.until(lambda: guest.status == "seated")
    guest.close()
    host.open()
    network.run(5)
    assert len(host.roster.members) == 2


def test_leaving_in_the_hosts_hearing_leaves_nothing_on_the_relays(network):
    host, guest = network.found(), network.seat("Боря")
    leave(guest)
    assert (len(host.roster.members), network.servers[0].kept) == (1, [])


def test_a_guest_who_was_away_finds_the_table_closed_and_is_never_offered_it(network):
    game = MidGame(network)
    game.red_captain.close()
    game.host.obey(CloseTable())
    network.run(3)
    for page in game.pages:
        page.close()
    game.red_captain.open()
    assert network.until(lambda: game.red_captain.status == "closed") < 10
    newcomer = network.arrive("Даша")
    assert network.until(lambda: newcomer.status == "closed") < 10


def test_a_closed_table_is_closed_for_its_host_too_who_then_tells_whoever_reopened_it(network):
    game = MidGame(network)
    game.red_captain.close()
    game.host.obey(CloseTable())
    network.run(3)
    for server in network.servers:
        server.kept.clear()  # a relay need not keep anything
    game.red_captain.open()
    game.wait_to_take_over(game.red_captain)
    game.red_captain.obey(TakeOver())
    for page in (game.host, game.red):
        page.open().advance()
        assert (page.status, page.snapshot.seen) == ("closed", None)
    network.until(lambda: game.red_captain.status == "closed")


def test_a_host_whom_the_table_has_left_behind_cannot_close_it(network):
    founder, heir, guest = network.found(), network.seat("Боря"), network.seat("Вера")
    network.run(1)
    old_save = founder.saved
    founder.obey(HandOver(heir.id))
    network.run(20)
    founder.saved = old_save
    founder.open().obey(CloseTable())
    network.run(10)
    guest.close()
    heir.open()
    network.run(30)
    newcomer = network.seat("Даша")
    assert (heir.status, newcomer.roster.host) == ("seated", heir.id)
