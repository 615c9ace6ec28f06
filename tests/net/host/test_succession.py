"""A new host, with real peers on a made-up network."""

import pytest

from base.game import HOST
from engine.codenames.actions import Appoint, CallBot, Open, SetPaused
from engine.codenames.cards import Team
from engine.codenames.options import Timers
from engine.room.actions import Sit
from net.table.commands import HandOver, Remove, TakeOver, TryPassword
from net.wire.limits import LAPSE_AFTER
from tests.support.mid_game import MidGame, opened, time_left


def test_a_captain_takes_over_after_twenty_seconds_with_the_same_board_and_link(network):
    game = MidGame(network, timers=Timers(guess=90))
    game.operative.play(Open(card := game.own_card()))
    network.run(10)
    left = time_left(game.red)
    game.host.close()
    game.red_captain.obey(TakeOver())
    assert game.red_captain.refusals == ["host_is_back"]
    assert 17 <= game.wait_to_take_over(game.red_captain) <= 21
    assert not game.red.snapshot.may_take_over
    game.red_captain.obey(TakeOver())
    game.wait_for_one_table(game.pages[:3])
    assert (opened(game.red), game.red.view.turn.clue.word) == ([card], "намёк")
    assert time_left(game.red) == pytest.approx(left, abs=4)
    assert network.seat("Даша").roster.host == game.red_captain.id
    game.host.open()
    game.wait_for_one_table()
    assert (network.host, game.host.view.player(game.host.id).captain, game.host.saved.hosted) == (
        game.red_captain,
        False,
        None,
    )


def test_a_captain_who_reloads_while_the_host_is_gone_can_still_take_over(network):
    game = MidGame(network)
    game.host.close()
    game.blue_captain.open()
    game.wait_to_take_over(game.blue_captain)
    game.blue_captain.obey(TakeOver())
    game.wait_for_one_table(game.pages[:3])


def test_a_captain_who_is_offline_is_not_offered_the_table(network):
    game = MidGame(network)
    game.red_captain.side, game.red_captain.online = 1, False
    network.run(60)
    assert (game.red_captain.status, game.red_captain.snapshot.may_take_over) == ("unreachable", False)


def test_in_the_lobby_anyone_takes_over_and_the_password_still_holds(network):
    host, guest = network.found(password="сезам"), network.arrive("Боря")
    guest.obey(TryPassword("сезам"))
    network.run(3)
    host.close()
    network.until(lambda: guest.snapshot.may_take_over)
    guest.obey(TakeOver())
    newcomer = network.arrive("Вера")
    network.until(lambda: newcomer.status == "password_needed")
    newcomer.obey(TryPassword("сезам"))
    network.until(lambda: newcomer.status == "seated")


def test_two_who_take_over_at_once_end_as_one_table(network):
    game = MidGame(network)
    game.host.close()
    for captain in game.pages[:2]:
        game.wait_to_take_over(captain)
    for captain in game.pages[:2]:
        captain.obey(TakeOver())
    assert all(captain.is_host for captain in game.pages[:2])
    game.wait_for_one_table(game.pages[:3])
    assert network.host in game.pages[:2]


def test_a_move_that_the_heir_missed_is_made_again_by_its_author(network):
    game = MidGame(network, host_leads=True)
    heir, card = game.blue_captain, game.own_card()
    heir.side = 1
    game.operative.play(Open(card))
    network.run(1)
    assert (opened(game.operative), opened(heir)) == ([card], [])
    game.host.close()
    heir.side = 0
    game.wait_to_take_over(heir)
    heir.obey(TakeOver())
    game.wait_for_one_table(game.pages[1:])
    assert opened(heir) == [card]


def test_an_isolated_host_who_removes_someone_does_not_win_the_table_back(network):
    game = MidGame(network)
    game.host.side = 1
    game.wait_to_take_over(game.red_captain)
    game.red_captain.obey(TakeOver())
    game.host.obey(Remove(game.blue_captain.id))
    network.run(5)
    game.host.side = 0
    game.wait_for_one_table()
    assert network.host is game.red_captain


def test_a_replaced_captain_cannot_take_the_table_with_their_old_warrant(network):
    game, watcher = MidGame(network), network.seat("Даша")
    game.red_captain.side = 1
    game.host.play(Appoint(Team.RED, watcher.id), HOST)
    game.host.play(SetPaused(False), HOST)
    game.wait_to_take_over(game.red_captain)
    game.red_captain.obey(TakeOver())
    game.red_captain.side = 0
    game.wait_for_one_table()
    assert (network.host, watcher.view.captain(Team.RED).id) == (game.host, watcher.id)


def test_operatives_go_back_to_the_old_host_if_the_new_one_is_gone_too(network):
    game = MidGame(network, host_leads=True)
    game.host.close()
    game.wait_to_take_over(game.blue_captain)
    game.blue_captain.obey(TakeOver())
    game.wait_for_one_table(game.pages[1:])
    game.blue_captain.close()
    network.run(10)
    game.host.open()
    game.wait_for_one_table([game.host, game.red, game.blue])


@pytest.fixture
def against_a_bot(network):
    """The host is one captain, and a bot the other."""
    game = MidGame(network, host_leads=True, timers=Timers(guess=90))
    game.host.play(CallBot(Team.BLUE, captain=True), HOST)
    network.run(1)
    return game


def test_with_no_heir_any_guest_takes_over_the_table_without_its_game(network, against_a_bot):
    game = against_a_bot
    game.host.close()
    game.wait_to_take_over(game.red)
    game.red.obey(TakeOver())
    game.wait_for_one_table(game.pages[1:])
    sight = game.blue.sight
    assert (sight.phase, sight.room.leader, sight.options.timers) == ("lobby", game.red.id, Timers(guess=90))

    game.host.open()
    game.wait_for_one_table()
    assert network.host is game.red


def test_a_game_is_not_handed_over_to_someone_without_the_key(against_a_bot):
    host = against_a_bot.host
    host.obey(HandOver(against_a_bot.red.id))
    assert (host.refusals, host.snapshot.hosting.heirs) == (["not_an_heir"], frozenset())


def test_a_stand_ins_warrant_lapses_once_there_is_an_heir_again(network, against_a_bot):
    game = against_a_bot
    game.red.side = 1
    game.host.play(Appoint(Team.BLUE, game.blue_captain.id), HOST)
    game.wait_to_take_over(game.red)
    game.red.obey(TakeOver())
    game.red.side = 0
    game.wait_for_one_table()
    assert network.host is game.host
    assert game.red.saved.seat.update.estate.reserve


@pytest.mark.parametrize("pause", [0, 0.25, 0.5, 1])
def test_an_old_host_who_is_removed_while_handing_over_is_told(network, pause):
    host, heir = network.found(), network.seat("Боря")
    old_host = host.id
    host.obey(HandOver(heir.id))
    network.until(lambda: heir.is_host)
    network.run(pause)
    heir.obey(Remove(old_host))
    network.until(lambda: host.status == "removed", within=5)


def test_handing_over_takes_a_moment_and_can_be_done_back_and_forth(network):
    game = MidGame(network, host_leads=True)
    game.host.obey(HandOver(game.red.id))
    assert game.host.refusals == ["not_an_heir"]
    for old, new in [game.pages[:2], game.pages[1::-1], game.pages[:2]]:
        old.obey(HandOver(new.id))
        network.run(2)
        assert network.host is new
        assert all(page.status == "seated" and page.roster.host == new.id for page in game.pages)


def test_a_guest_has_none_of_the_hosts_powers(network):
    host, guest = network.found(), network.seat("Боря")
    guest.obey(Remove(host.id))
    guest.play(Sit(guest.id, 0))
    network.run(1)
    assert (guest.refusals, guest.teams[1], len(host.roster.members)) == (["not_host"], 0, 2)


def test_a_host_whose_members_went_back_to_the_old_one_follows_them(network):
    """The old host's save is from before a hand-over that the others missed, and the new host sleeps."""
    old, new, *others = network.found(), *(network.seat(name) for name in ("Боря", "Вера", "Гоша", "Даша"))
    network.run(1)
    stale = old.saved
    for page in others:
        page.side = 1
    old.obey(HandOver(new.id))
    network.until(lambda: old.status == "seated" and old.roster.host == new.id)
    network.run(1)
    new.frozen, old.saved, old.side = True, stale, 1
    old.open()
    network.run(20)
    old.obey(Remove(others.pop().id))  # which begins a new term
    network.run(60)
    new.frozen, new.side = False, 1
    network.until(lambda: not new.is_host and new.status == "seated", within=60)
    assert {page.roster.host for page in (new, *others)} == {old.id}


def test_an_old_host_who_forgot_a_hand_over_and_went_on_alone_comes_back_as_a_guest(network):
    old, new, *others = network.found(), *(network.seat(name) for name in ("Боря", "Вера", "Гоша", "Даша"))
    network.run(1)
    old.can_store = False
    old.obey(HandOver(new.id))
    network.until(lambda: old.status == "seated" and old.roster.host == new.id)
    network.run(1)
    old.side = 1
    old.open()
    network.run(LAPSE_AFTER + 20)
    old.obey(Remove(others[0].id))  # which begins a new term
    network.run(1)
    old.side = 0
    network.until(lambda: not old.is_host and old.status == "seated", within=60)
    assert {page.roster.host for page in network.pages} == {new.id}
