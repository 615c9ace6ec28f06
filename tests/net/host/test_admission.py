"""Getting to a table and leaving it, with real peers on a made-up network."""

from net.table.commands import (
    Approve,
    CloseTable,
    Decline,
    HandOver,
    Remove,
    SetEntry,
    TryPassword,
)
from net.wire.messages import Leave, Rename
from tests.support.mid_game import MidGame


def test_namesakes_get_two_seats_with_different_labels(network):
    host = network.found("Саша")
    network.seat("саша")
    assert [member.label for member in host.roster.members] == ["Саша", "саша 2"]


def test_a_new_name_is_numbered_too_if_it_is_taken(network):
    host, guest = network.found("Алёна"), network.seat("Оля")
    guest.obey(Rename("Алена"))
    network.run(1)
    assert [member.label for member in host.roster.members] == ["Алёна", "Алена 2"]


def test_a_private_table_asks_for_its_password_and_shows_nothing_before_it(network):
    network.found(password="сезам")
    guest = network.arrive("Боря")
    network.until(lambda: guest.status == "password_needed")
    guest.obey(TryPassword("мак"))
    network.until(lambda: guest.status == "wrong_password")
    assert guest.snapshot.seen is None
    guest.obey(TryPassword("сезам"))
    network.until(lambda: guest.status == "seated")
    guest.open()
    network.run(2)
    assert guest.status == "seated"


def test_guesses_are_slowed_however_many_devices_make_them(network):
    network.found(password="сезам")
    guessers, checked = [network.arrive(f"Гость {n}") for n in range(5)], 0
    network.run(2)
    for second in range(30):
        for guesser in guessers:
            guesser.obey(TryPassword(f"попытка {second}"))
        network.run(1)
        checked += sum(guesser.status == "wrong_password" for guesser in guessers)
    assert 5 <= checked <= 13


def test_the_right_password_gets_in_by_itself_once_the_guessing_stops(network):
    network.found(password="сезам")
    guest = network.arrive("Боря")
    network.run(2)
    for password in [*"абвгде", "сезам"]:
        guest.obey(TryPassword(password))
        network.run(0.3)
    assert guest.status == "too_many_guesses"
    assert network.until(lambda: guest.status == "seated") < 7


def test_a_locked_table_keeps_newcomers_out_until_it_opens_but_not_its_members(network):
    host, member = network.found(), network.seat("Боря")
    host.obey(SetEntry("locked"))
    newcomer = network.arrive("Вера")
    member.open()
    network.run(3)
    assert (member.status, newcomer.status) == ("seated", "locked")
    host.obey(SetEntry("open"))
    network.until(lambda: newcomer.status == "seated")


def test_the_host_approves_or_declines_each_newcomer(network):
    host = network.found()
    host.obey(SetEntry("approve"))
    welcome, unwelcome = network.arrive("Боря"), network.arrive("Вера")
    network.run(3)
    assert welcome.status == "awaiting_approval"
    assert {each.name for each in host.snapshot.door.applicants} == {"Боря", "Вера"}
    host.obey(Approve(welcome.device))
    host.obey(Decline(unwelcome.device))
    network.run(1)
    assert (welcome.status, unwelcome.status) == ("seated", "declined")
    unwelcome.open()
    network.run(3)
    assert (unwelcome.status, host.snapshot.door.applicants) == ("declined", ())


def test_someone_who_was_declined_may_ask_again_after_a_minute(network):
    host = network.found()
    host.obey(SetEntry("approve"))
    guest = network.arrive("Боря")
    network.run(3)
    host.obey(Decline(guest.device))
    network.run(61)
    assert host.snapshot.door.applicants == ()
    guest.open()
    network.until(lambda: guest.status == "awaiting_approval")


def test_locking_the_door_withdraws_the_requests_of_those_who_wait_at_it(network):
    host = network.found()
    host.obey(SetEntry("approve"))
    newcomer = network.arrive("Боря")
    network.until(lambda: newcomer.status == "awaiting_approval")
    host.obey(SetEntry("locked"))
    network.until(lambda: newcomer.status == "locked")
    assert host.snapshot.door.applicants == ()


def test_a_removed_player_stays_out_after_a_reload_a_takeover_and_with_a_new_key(network):
    host, heir, pest = network.found(), network.seat("Боря"), network.seat("Вера")
    host.obey(Remove(pest.id))
    network.run(1)
    assert (pest.status, pest.saved.seat) == ("removed", None)
    host.obey(HandOver(heir.id))
    network.run(2)
    pest.open()
    disguised = network.arrive("Не Вера")
    network.run(3)
    assert (pest.status, disguised.status) == ("removed", "awaiting_approval")


def test_a_full_table_says_so(network, monkeypatch):
    monkeypatch.setattr("net.host.admission.MAX_MEMBERS", 3)
    network.found()
    guests = [network.arrive(f"Гость {n}") for n in range(3)]
    network.until(lambda: all(guest.status != "connecting" for guest in guests))
    assert sorted(guest.status for guest in guests) == ["full", "seated", "seated"]


def test_a_display_takes_no_seat_and_is_no_heir(network):
    network.found()
    display = network.seat("Экран", display=True)
    assert (display.sight.here, len(display.sight.room.people), display.snapshot.is_heir) == ((), 1, False)


def test_leaving_frees_the_seat_and_closing_tells_everyone(network):
    host, leaver, stayer = network.found(), network.seat("Боря"), network.seat("Вера")
    leaver.obey(Leave())
    network.run(1)
    assert [member.label for member in stayer.roster.members] == ["Хозяин", "Вера"]
    host.obey(CloseTable())
    network.run(1)
    assert (host.status, stayer.status, host.saved.hosted, stayer.saved.seat) == (
        "closed",
        "closed",
        None,
        None,
    )


def test_a_device_that_leaves_and_returns_is_the_same_member_even_under_a_new_host(network):
    host, heir, guest = network.found(), network.seat("Боря"), network.seat("Вера")
    id = guest.id
    guest.obey(Leave())
    network.run(1)
    host.obey(HandOver(heir.id))
    network.run(3)
    guest.open()
    network.until(lambda: guest.status == "seated")
    assert (guest.id, guest.roster.former) == (id, ())


def test_visitors_who_closed_their_tabs_make_way_but_absent_players_do_not(network, monkeypatch):
    monkeypatch.setattr("net.host.admission.MAX_MEMBERS", 6)
    game = MidGame(network)
    game.red.close()
    for visitor in [network.seat(f"Гость {n}") for n in range(2)]:
        visitor.close()
    network.run(45)
    newcomers = [network.arrive(f"Друг {n}") for n in range(3)]
    network.run(3)
    assert sorted(page.status for page in newcomers) == ["full", "seated", "seated"]
    assert game.host.roster.owner(game.red.device)


def test_the_host_can_look_up_the_password_after_a_reload_and_so_can_the_next_host(network):
    host, guest = network.found(password="сезам"), network.arrive("Боря")
    guest.obey(TryPassword("сезам"))
    host.open()
    network.run(5)
    assert (host.snapshot.door.password, guest.snapshot.hosting) == ("сезам", None)
    host.obey(HandOver(guest.id))
    network.run(2)
    assert guest.snapshot.door.password == "сезам"
