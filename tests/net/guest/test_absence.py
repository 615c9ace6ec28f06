"""Who is out of reach, and what they come back to, with real peers on a made-up network."""

import pytest

from engine.codenames.actions import Open
from engine.codenames.options import Timers
from engine.room.actions import End, Sit, Watch
from net.secure.handshake import VERSION
from net.table.commands import (
    GiveSeat,
    SetEntry,
)
from net.wire.messages import Claim, Leave, StepOut
from tests.support.mid_game import MidGame, time_left


def test_with_no_relay_or_no_host_a_guest_is_told_which_within_twenty_seconds(network):
    network.found().close()
    lonely, offline = network.arrive("Боря"), network.arrive("Вера")
    offline.online = False
    assert network.until(lambda: (lonely.status, offline.status) == ("no_table", "unreachable")) < 20


@pytest.mark.parametrize(("version", "status"), [(VERSION - 1, "update_self"), (VERSION + 1, "update_host")])
def test_different_versions_say_who_should_update(network, version, status):
    network.found()
    guest = network.arrive("Боря", version=version)
    assert network.until(lambda: guest.status == status) < 3


def test_everyone_sees_who_is_away_within_ten_seconds_and_the_seat_is_kept(network):
    game = MidGame(network)
    game.red.frozen, red = True, game.red.id
    assert network.until(lambda: not game.blue_captain.roster.find(red).present) < 10
    network.run(60)
    game.red.frozen = False
    assert network.until(lambda: game.blue_captain.roster.find(red).present) < 3
    assert red in game.red.sight.standing.seated


@pytest.mark.parametrize("who", ["red", "host"])
def test_stepping_out_is_seen_at_once_and_keeps_the_seat(network, who):
    game = MidGame(network)
    page, seat = getattr(game, who), getattr(game, who).id
    page.obey(StepOut())
    network.run(0.5)
    page.close()
    assert game.red_captain.status != "seated" or not game.red_captain.roster.find(seat).present
    page.open()
    game.wait_for_one_table()
    assert (page.id, network.host) == (seat, game.host)


def test_a_page_that_steps_out_can_come_back_as_a_display(network):
    host, player = network.found(), network.seat("Боря")
    player.obey(StepOut())
    network.run(0.5)
    display = network.arrive("Экран", display=True).open(player.address)
    player.close()
    network.until(lambda: display.status == "seated")
    assert [member.address == display.address for member in host.roster.members] == [False, False, True]


@pytest.mark.parametrize("who", ["captain", "operative", "host"])
def test_a_reload_keeps_the_seat_the_board_the_clue_and_the_time_left(network, who):
    game = MidGame(network, timers=Timers(guess=90))
    game.operative.play(Open(game.own_card()))
    network.run(20)
    page = getattr(game, who)
    before, moment, left = page.view, page.moment, time_left(page)
    page.open()
    network.run(2)
    assert page.status == "seated"
    assert (page.view.players, page.moment) == (before.players, moment)
    assert (page.view.cards, page.view.turn) == (before.cards, before.turn)
    assert time_left(page) == pytest.approx(left - 2, abs=1)


def test_while_the_hosts_phone_is_locked_guests_wait_and_no_time_is_lost(network):
    game = MidGame(network, host_leads=True, timers=Timers(guess=30))
    left, game.host.frozen = time_left(game.red), True
    assert network.until(lambda: game.red.status == "host_away") < 10
    game.operative.play(Open(0))
    assert game.operative.refusals == ["host_away"]
    network.run(60)
    game.host.frozen = False
    took = network.until(lambda: all(page.status == "seated" for page in game.pages))
    assert game.red.view.turn.clue.word == "намёк"
    assert time_left(game.red) == pytest.approx(left - took, abs=1)


def test_a_host_without_a_network_loses_at_most_the_time_it_takes_to_notice(network):
    game = MidGame(network, host_leads=True, timers=Timers(guess=30))
    game.host.side, game.host.online = 1, False
    network.run(60)
    game.host.side, game.host.online = 0, True
    game.wait_for_one_table()
    assert game.red.view.turn.clue.word == "намёк"
    assert time_left(game.red) > 20


@pytest.mark.parametrize("entry", ["open", "locked"])
def test_the_host_gives_a_seat_back_to_a_namesake_on_a_new_device(network, entry):
    game = MidGame(network)
    game.host.obey(SetEntry(entry))
    seat, before = game.red_captain.id, game.red_captain.view.cards
    game.red_captain.close()
    network.run(10)
    phone = network.arrive("боря")
    network.run(3)
    asking = game.host.snapshot.door.applicants or [game.host.roster.owner(phone.device)]
    assert [each.claim for each in asking] == [seat]
    assert phone.snapshot.seen is None or not any(card.colour for card in phone.view.cards)
    game.host.obey(GiveSeat(seat, phone.device))
    network.run(1)
    assert (phone.id, phone.view.cards, len(phone.roster.members)) == (seat, before, 4)
    game.red_captain.open()
    network.run(3)
    assert game.red_captain.status == "locked" or game.red_captain.id not in game.host.sight.standing.seated


def move_to_a_new_phone(game, network):
    """The red captain's seat. Their old phone then comes back."""
    old, seat = game.red_captain, game.red_captain.id
    old.close()
    network.run(10)
    new = network.seat("боря")
    game.host.obey(GiveSeat(seat, new.device))
    network.run(1)
    old.open()
    network.until(lambda: old.status == "seated" and old.id != seat)
    return old, new


@pytest.mark.parametrize("leaves", [False, True])
def test_a_captains_old_phone_may_watch_but_not_guess(network, leaves):
    old, _ = move_to_a_new_phone(MidGame(network), network)
    if leaves:
        old.obey(Leave())
        network.run(2)
        old.open()
        network.until(lambda: old.status == "seated")
    old.play(Sit(old.id, 0))
    network.run(1)
    assert (old.view.player(old.id), old.refusals) == (None, ["saw_secret"])


def test_an_old_phone_can_be_given_its_own_seat_again_and_no_other(network):
    game = MidGame(network)
    old, new = move_to_a_new_phone(game, network)
    seat, other = new.id, game.red.id
    new.close()
    game.red.close()
    network.run(10)
    game.host.obey(GiveSeat(other, old.device), GiveSeat(seat, old.device))
    network.run(1)
    assert (old.id, game.host.refusals) == (seat, ["second_seat"])


def test_an_old_phone_is_a_newcomer_to_the_next_match(network):
    game = MidGame(network)
    old, new = move_to_a_new_phone(game, network)
    game.host.play(End())
    network.run(1)
    old.play(Watch(old.id))
    network.start_game(new, game.blue_captain, game.red, game.blue)
    old.play(Sit(old.id, 0))
    network.run(1)
    assert old.view.player(old.id)


def test_a_seat_in_use_cannot_be_given_away(network):
    game, watcher = MidGame(network), network.seat("Даша")
    watcher.obey(Claim(game.red_captain.id))
    network.run(1)
    game.host.obey(GiveSeat(game.red_captain.id, watcher.device))
    assert game.host.refusals == ["seat_in_use"]
