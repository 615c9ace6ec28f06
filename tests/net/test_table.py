"""What goes wrong on a game night, with real nodes on a made-up network."""

import pytest

from engine.codenames.actions import Appoint, GiveClue, Open, SetPaused, Sit
from engine.codenames.cards import Team
from engine.codenames.players import Role
from engine.codenames.settings import Timers
from net.commands import (
    Approve,
    CloseTable,
    Decline,
    Forward,
    GiveSeat,
    HandOver,
    Remove,
    SetDoor,
    TakeOver,
    TryPassword,
)
from net.events import Asked
from net.hall import VERSION
from net.messages import Claim, Leave, Rename, Side, StepOut
from tests.support.network import Network, Weather


@pytest.fixture
def network():
    return Network()


class Party:
    """A game with a clue given. The host is an operative, unless told to be a captain."""

    def __init__(self, network, *, host_leads=False, timers=None, **options):
        self.network = network
        self.host = network.found("Аня", **options)
        guests = [network.seat(name, **options) for name in ("Боря", "Вера", "Гоша")]
        self.pages = [self.host, *guests] if host_leads else [*guests, self.host]
        network.start_game(*self.pages, timers=timers)
        self.red_captain, self.blue_captain, self.red, self.blue = self.pages
        blue_turn = self.host.view.stage.turn.team is Team.BLUE
        self.captain, self.operative = self.pages[blue_turn], self.pages[2 + blue_turn]
        self.captain.play(GiveClue("намёк", None))
        network.run(1)

    def own_card(self):
        stage = self.captain.view.stage
        return next(
            n
            for n, card in enumerate(stage.cards)
            if card.colour is stage.turn.team.colour and not card.opened
        )

    def wait_to_take_over(self, heir):
        return self.network.until(lambda: heir.snapshot.may_take_over)

    def wait_for_one_table(self, pages=None):
        pages = pages or self.pages

        def is_one():
            seated = all(page.status == "seated" for page in pages)
            return seated and len({(page.roster, page.view.step) for page in pages}) == 1

        self.network.run(1)
        self.network.until(is_one, within=40)


def time_left(page):
    return page.view.stage.time_left - (page.env.now - page.snapshot.seen.at)


def opened(page):
    return [place for place, card in enumerate(page.view.stage.cards) if card.opened]


# Getting in.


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
    host.obey(SetDoor("locked"))
    newcomer = network.arrive("Вера")
    member.open()
    network.run(3)
    assert (member.status, newcomer.status) == ("seated", "locked")
    host.obey(SetDoor("open"))
    network.until(lambda: newcomer.status == "seated")


def test_the_host_approves_or_declines_each_newcomer(network):
    host = network.found()
    host.obey(SetDoor("approve"))
    welcome, unwelcome = network.arrive("Боря"), network.arrive("Вера")
    network.run(3)
    assert welcome.status == "awaiting_approval"
    assert {each.name for each in host.snapshot.hosting.applicants} == {"Боря", "Вера"}
    host.obey(Approve(welcome.device))
    host.obey(Decline(unwelcome.device))
    network.run(1)
    assert (welcome.status, unwelcome.status) == ("seated", "declined")
    unwelcome.open()
    network.run(3)
    assert (unwelcome.status, host.snapshot.hosting.applicants) == ("declined", ())


def test_locking_the_door_withdraws_the_requests_of_those_who_wait_at_it(network):
    host = network.found()
    host.obey(SetDoor("approve"))
    newcomer = network.arrive("Боря")
    network.until(lambda: newcomer.status == "awaiting_approval")
    host.obey(SetDoor("locked"))
    network.until(lambda: newcomer.status == "locked")
    assert host.snapshot.hosting.applicants == ()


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
    monkeypatch.setattr("net.door.MAX_MEMBERS", 3)
    network.found()
    guests = [network.arrive(f"Гость {n}") for n in range(3)]
    network.until(lambda: all(guest.status != "connecting" for guest in guests))
    assert sorted(guest.status for guest in guests) == ["full", "seated", "seated"]


def test_a_display_takes_no_seat_and_is_no_heir(network):
    network.found()
    display = network.seat("Экран", display=True)
    assert (display.view.you.role, display.view.seats, display.snapshot.is_heir) == (Role.DISPLAY, (), False)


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


# Saying what is wrong.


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
    party = Party(network)
    party.red.frozen, red = True, party.red.id
    assert network.until(lambda: not party.blue_captain.roster.find(red).present) < 10
    network.run(60)
    party.red.frozen = False
    assert network.until(lambda: party.blue_captain.roster.find(red).present) < 3
    assert party.red.view.you.role is Role.OPERATIVE


@pytest.mark.parametrize("who", ["red", "host"])
def test_stepping_out_is_seen_at_once_and_keeps_the_seat(network, who):
    party = Party(network)
    page, seat = getattr(party, who), getattr(party, who).id
    page.obey(StepOut())
    network.run(0.5)
    page.close()
    assert party.red_captain.status != "seated" or not party.red_captain.roster.find(seat).present
    page.open()
    party.wait_for_one_table()
    assert (page.id, network.host) == (seat, party.host)


def test_a_page_that_steps_out_can_come_back_as_a_display(network):
    host, player = network.found(), network.seat("Боря")
    player.obey(StepOut())
    network.run(0.5)
    display = network.arrive("Экран", display=True).open(player.address)
    player.close()
    network.until(lambda: display.status == "seated")
    assert [member.address == display.address for member in host.roster.members] == [False, False, True]


# The way that packets take.


def test_without_webrtc_the_game_goes_by_relay_and_moves_over_when_it_can(network):
    party = Party(network, webrtc=False)
    party.operative.play(Open(card := party.own_card()))
    network.run(1)
    assert (opened(party.red), party.red.snapshot.link) == ([card], "relay")
    for page in party.pages:
        page.webrtc = True
    assert network.until(lambda: party.red.snapshot.link == "direct") < 4
    network.run(4)
    network.relayed.clear()
    party.operative.play(Open(party.own_card()))
    network.run(60)
    assert len(opened(party.red)) == 2
    assert [packet.to for _, packet in network.relayed] == [None] * 3  # only the host's look-out for rivals


def test_a_move_costs_a_relay_little_and_an_absent_guest_nothing(network):
    party = Party(network, webrtc=False)
    network.relayed.clear()
    party.operative.play(Open(party.own_card()))
    network.run(1)
    assert sum(len(packet.data) for _, packet in network.relayed if packet.to == party.red.address) < 700
    address = party.red.address
    party.red.close()
    network.run(10)
    network.relayed.clear()
    network.run(30)
    assert address not in {packet.to for _, packet in network.relayed}


def test_a_table_with_direct_links_outlives_every_relay(network):
    party = Party(network)
    network.run(4)
    for page in party.pages:
        page.online = False
    network.run(30)
    party.operative.play(Open(card := party.own_card()))
    network.run(1)
    assert all(opened(page) == [card] for page in party.pages)


def test_a_double_tap_and_a_repeated_packet_have_one_effect(network):
    party = Party(network, host_leads=True)
    network.weather = Weather(duplication=1, delay=0.3)
    first = party.own_card()
    party.operative.play(Open(first))
    party.operative.play(Open((first + 1) % 25))
    network.run(2)
    assert (opened(party.host), party.operative.refusals) == ([first], ["stale"])


# Coming back.


@pytest.mark.parametrize("who", ["captain", "operative", "host"])
def test_a_reload_keeps_the_seat_the_board_the_clue_and_the_time_left(network, who):
    party = Party(network, timers=Timers(guess=90))
    party.operative.play(Open(party.own_card()))
    network.run(20)
    page = getattr(party, who)
    before, left = page.view, time_left(page)
    page.open()
    network.run(2)
    assert page.status == "seated"
    assert (page.view.you, page.view.players, page.view.step) == (before.you, before.players, before.step)
    assert (page.view.stage.cards, page.view.stage.turn) == (before.stage.cards, before.stage.turn)
    assert time_left(page) == pytest.approx(left - 2, abs=1)


def test_while_the_hosts_phone_is_locked_guests_wait_and_no_time_is_lost(network):
    party = Party(network, host_leads=True, timers=Timers(guess=30))
    left, party.host.frozen = time_left(party.red), True
    assert network.until(lambda: party.red.status == "host_away") < 10
    party.operative.play(Open(0))
    assert party.operative.refusals == ["host_away"]
    network.run(60)
    party.host.frozen = False
    took = network.until(lambda: all(page.status == "seated" for page in party.pages))
    assert party.red.view.stage.turn.clue.word == "намёк"
    assert time_left(party.red) == pytest.approx(left - took, abs=1)


def test_a_host_without_a_network_loses_at_most_the_time_it_takes_to_notice(network):
    party = Party(network, host_leads=True, timers=Timers(guess=30))
    party.host.side, party.host.online = 1, False
    network.run(60)
    party.host.side, party.host.online = 0, True
    party.wait_for_one_table()
    assert party.red.view.stage.turn.clue.word == "намёк"
    assert time_left(party.red) > 20


@pytest.mark.parametrize("door", ["open", "locked"])
def test_the_host_gives_a_seat_back_to_a_namesake_on_a_new_device(network, door):
    party = Party(network)
    party.host.obey(SetDoor(door))
    seat, before = party.red_captain.id, party.red_captain.view.stage.cards
    party.red_captain.close()
    network.run(10)
    phone = network.arrive("боря")
    network.run(3)
    asking = party.host.snapshot.hosting.applicants or [party.host.roster.owner(phone.device)]
    assert [each.claim for each in asking] == [seat]
    assert phone.snapshot.seen is None or not any(card.colour for card in phone.view.stage.cards)
    party.host.obey(GiveSeat(seat, phone.device))
    network.run(1)
    assert (phone.id, phone.view.stage.cards, len(phone.roster.members)) == (seat, before, 4)
    party.red_captain.open()
    network.run(3)
    assert party.red_captain.status == "locked" or party.red_captain.view.you.role is Role.SPECTATOR


def test_a_seat_in_use_cannot_be_given_away(network):
    party, watcher = Party(network), network.seat("Даша")
    watcher.obey(Claim(party.red_captain.id))
    network.run(1)
    party.host.obey(GiveSeat(party.red_captain.id, watcher.device))
    assert party.host.refusals == ["seat_in_use"]


# A new host.


def test_a_captain_takes_over_after_twenty_seconds_with_the_same_board_and_link(network):
    party = Party(network, timers=Timers(guess=90))
    party.operative.play(Open(card := party.own_card()))
    network.run(10)
    left = time_left(party.red)
    party.host.close()
    party.red_captain.obey(TakeOver())
    assert party.red_captain.refusals == ["host_is_back"]
    assert 17 <= party.wait_to_take_over(party.red_captain) <= 21
    assert not party.red.snapshot.may_take_over
    party.red_captain.obey(TakeOver())
    party.wait_for_one_table(party.pages[:3])
    assert (opened(party.red), party.red.view.stage.turn.clue.word) == ([card], "намёк")
    assert time_left(party.red) == pytest.approx(left, abs=4)
    assert network.seat("Даша").roster.host == party.red_captain.id
    party.host.open()
    party.wait_for_one_table()
    assert (network.host, party.host.view.you.role, party.host.saved.hosted) == (
        party.red_captain,
        Role.OPERATIVE,
        None,
    )


def test_a_captain_who_reloads_while_the_host_is_gone_can_still_take_over(network):
    party = Party(network)
    party.host.close()
    party.blue_captain.open()
    party.wait_to_take_over(party.blue_captain)
    party.blue_captain.obey(TakeOver())
    party.wait_for_one_table(party.pages[:3])


def test_a_captain_who_is_offline_is_not_offered_the_table(network):
    party = Party(network)
    party.red_captain.side, party.red_captain.online = 1, False
    network.run(60)
    assert (party.red_captain.status, party.red_captain.snapshot.may_take_over) == ("unreachable", False)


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
    party = Party(network)
    party.host.close()
    for captain in party.pages[:2]:
        party.wait_to_take_over(captain)
    for captain in party.pages[:2]:
        captain.obey(TakeOver())
    assert all(captain.is_host for captain in party.pages[:2])
    party.wait_for_one_table(party.pages[:3])
    assert network.host in party.pages[:2]


def test_a_move_that_the_heir_missed_is_made_again_by_its_author(network):
    party = Party(network, host_leads=True)
    heir, card = party.blue_captain, party.own_card()
    heir.side = 1
    party.operative.play(Open(card))
    network.run(1)
    assert (opened(party.operative), opened(heir)) == ([card], [])
    party.host.close()
    heir.side = 0
    party.wait_to_take_over(heir)
    heir.obey(TakeOver())
    party.wait_for_one_table(party.pages[1:])
    assert opened(heir) == [card]


def test_an_isolated_host_who_removes_someone_does_not_win_the_table_back(network):
    party = Party(network)
    party.host.side = 1
    party.wait_to_take_over(party.red_captain)
    party.red_captain.obey(TakeOver())
    party.host.obey(Remove(party.blue_captain.id))
    network.run(5)
    party.host.side = 0
    party.wait_for_one_table()
    assert network.host is party.red_captain


def test_a_replaced_captain_cannot_take_the_table_with_their_old_warrant(network):
    party, watcher = Party(network), network.seat("Даша")
    party.red_captain.side = 1
    party.host.play(Appoint(Team.RED, watcher.id))
    party.host.play(SetPaused(False))
    party.wait_to_take_over(party.red_captain)
    party.red_captain.obey(TakeOver())
    party.red_captain.side = 0
    party.wait_for_one_table()
    assert (network.host, watcher.view.you.role) == (party.host, Role.CAPTAIN)


def test_operatives_go_back_to_the_old_host_if_the_new_one_is_gone_too(network):
    party = Party(network, host_leads=True)
    party.host.close()
    party.wait_to_take_over(party.blue_captain)
    party.blue_captain.obey(TakeOver())
    party.wait_for_one_table(party.pages[1:])
    party.blue_captain.close()
    network.run(10)
    party.host.open()
    party.wait_for_one_table([party.host, party.red, party.blue])


def test_handing_over_takes_a_moment_and_can_be_done_back_and_forth(network):
    party = Party(network, host_leads=True)
    party.host.obey(HandOver(party.red.id))
    assert party.host.refusals == ["not_an_heir"]
    for old, new in [party.pages[:2], party.pages[1::-1], party.pages[:2]]:
        old.obey(HandOver(new.id))
        network.run(2)
        assert network.host is new
        assert all(page.status == "seated" and page.roster.host == new.id for page in party.pages)


def test_a_guest_has_none_of_the_hosts_powers(network):
    host, guest = network.found(), network.seat("Боря")
    guest.obey(Remove(host.id))
    guest.play(Sit(Team.RED))
    network.run(1)
    assert (guest.refusals, guest.view.you.team, len(host.roster.members)) == (["not_host"], Team.RED, 2)


# Side messages.


def test_a_side_message_waits_for_the_hosts_leave_and_carries_its_true_sender(network):
    host, sender, hearer = network.found(), network.seat("Боря"), network.seat("Вера")
    sender.obey(Side("chat", "привет", to=hearer.id, sender=host.id))
    network.run(1)
    true = Side("chat", "привет", to=hearer.id, sender=sender.id)
    assert (host.events, hearer.events) == ([Asked(true)], [])
    host.obey(Forward(true))
    network.run(1)
    assert (hearer.events, sender.events) == ([true], [])
