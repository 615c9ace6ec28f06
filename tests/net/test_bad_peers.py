"""Altered clients, eavesdroppers and rubbish, all on the made-up network."""

from dataclasses import replace

import pytest

from base.errors import Malformed
from engine.room.actions import Sit
from net.guest.connector import send
from net.secure.host_claim import HostClaim, Warrant
from net.secure.packet import HAIL, SEALED
from net.table.commands import HandOver, Remove, TakeOver, TryPassword
from net.table.events import Asked
from net.table.saves import Saved
from net.wire.limits import MAX_GUEST_MESSAGE, MAX_PACKET
from net.wire.messages import Hello, Move, Side
from tests.support.board import WORDS
from tests.support.network import Page
from tests.support.toy_crypto import ToyCrypto, finish


def say_raw(page, data, **options):
    page.peer._role.session.stream.write(data, **options)
    page.network.run(1)


def pose_as_host(network, claim_of):
    """A page that holds the link and runs a table of its own behind it."""
    impostor = Page(network, "Самозванец").open()
    finish(impostor.peer.found("codenames", "что угодно", impostor.env))
    impostor.advance()
    impostor.saved = Saved(hosted=replace(impostor.saved.hosted, reign=claim_of(impostor.crypto)))
    network.pages.append(impostor.open())
    return impostor


def self_signed(network, founder, crypto):
    warrant = finish(HostClaim(founder).warrant(crypto, network.invitation, crypto.public_key, 99))
    return HostClaim(founder, (warrant,))


@pytest.mark.parametrize(
    "claim",
    [
        lambda network, founder, own: HostClaim(own.public_key),
        lambda network, founder, own: HostClaim(founder),
        lambda network, founder, own: HostClaim(founder, (Warrant(own.public_key, 99, "forged"),)),
        self_signed,
    ],
)
def test_holding_the_link_is_not_enough_to_pose_as_host_or_to_collect_the_password(network, claim):
    host = network.found(password="сезам")
    impostor = pose_as_host(network, lambda own: claim(network, host.crypto.public_key, own))
    host.frozen = True
    guest = network.arrive("Боря")
    guest.obey(TryPassword("сезам"))
    network.run(15)
    assert guest.status == "no_table"
    assert not any(packet.data.startswith(SEALED) for sender, packet in network.relayed if sender is guest)
    host.frozen = False
    network.until(lambda: guest.status == "seated")
    assert host.is_host
    assert impostor.device not in {member.device for member in guest.roster.members}


def test_an_operative_cannot_take_over_with_the_warrant_that_they_had_in_the_lobby(network):
    host, *guests = network.found(), *(network.seat(name) for name in ("Боря", "Вера", "Гоша"))
    cheat, lobby_save = guests[2], guests[2].saved
    network.start_game(host, *guests)
    cheat.saved, cheat.side, host.frozen = lobby_save, 1, True
    cheat.open()
    network.until(lambda: cheat.snapshot.may_take_over)
    cheat.obey(TakeOver())
    cheat.side = 0
    network.run(60)
    assert (guests[0].status, cheat.standing.phase) == ("host_away", "lobby")
    host.frozen = False
    network.until(lambda: all(guest.status == "seated" and guest.standing.in_game for guest in guests))
    assert network.host is host


@pytest.mark.parametrize("removed", [False, True])
def test_a_former_host_cannot_take_the_table_back_by_raising_their_term(network, removed):
    founder, heir, guest = network.found(), network.seat("Боря"), network.seat("Вера")
    old_save = founder.saved
    founder.obey(HandOver(heir.id))
    network.run(3)
    if removed:
        heir.obey(Remove(founder.id))
    roster = replace(old_save.hosted.roster, term=99)
    founder.saved = Saved(hosted=replace(old_save.hosted, roster=roster, term=99))
    founder.open()
    network.run(30)
    assert (heir.is_host, guest.status, guest.roster.host) == (True, "seated", heir.id)


def test_naming_another_devices_key_does_not_give_its_seat(network):
    host, victim = network.found(), network.seat("Боря")
    thief = Page(network, "Вор")
    thief.crypto.public_key = victim.crypto.public_key
    thief.crypto.sign = ToyCrypto(network.rng).sign
    network.pages.append(thief.open())
    network.run(15)
    assert (thief.snapshot.seen, victim.status, len(host.roster.members)) == (None, "seated", 2)


def test_a_second_hello_does_not_change_who_a_session_is(network):
    host, victim, thief = network.found(), network.seat("Боря"), network.seat("Вор")
    send(thief.peer._role.session, Hello(victim.crypto.public_key, "signature"))
    thief.play(Sit(thief.id, 0))
    network.run(1)
    assert host.teams == [None, None, 0]


def test_a_member_cannot_take_anothers_peer_address(network):
    host, victim = network.found(), network.seat("Боря")
    thief = network.arrive("Вор").open(victim.address)
    network.run(3)
    assert (thief.status, victim.status, len(host.roster.members)) == ("declined", "seated", 2)


def test_relays_see_no_name_and_no_word_and_the_link_opens_only_handshakes(network):
    pages = [network.found("Аня", webrtc=False), *(network.seat(name) for name in ("Боря", "Вера", "Гоша"))]
    network.start_game(*pages)
    for _, packet in network.relayed:
        assert not any(word.encode() in packet.data for word in (*WORDS, "Боря", "assassin"))
        if not packet.data.startswith(HAIL):
            with pytest.raises(Malformed):
                finish(pages[2].handshake.cipher.open(packet.data[9:], b"host"))


@pytest.mark.parametrize("host_reloads", [False, True])
def test_replaying_all_that_a_relay_saw_changes_nothing_and_keeps_nobody_present(network, host_reloads):
    host, guest = network.found(webrtc=False), network.seat("Боря")
    guest.play(Sit(guest.id, 0))
    network.run(1)
    guest.obey(Side("chat", "один раз"))
    guest.play(Sit(guest.id, 1))
    network.run(1)
    recording, seat = [packet for _, packet in network.relayed], guest.id
    guest.close()
    if host_reloads:
        host.open()
    for _ in range(30):
        for packet in recording:
            host.receive(packet.data)
        network.run(1)
    assert (host.teams[1], host.roster.find(seat).present) == (1, False)
    assert len(host.events) == 1


@pytest.mark.parametrize(
    "message",
    [
        b"",
        b"\xff\xfe",
        b"[" * 20_000,
        b'{"type":"Update"}',
        b'{"type":"Move","number":1,"step":0,"action":"{}"}',
        b'{"type":"Move","number":-1,"step":0,"action":""}',
        b'{"type":"Rename","name":"\\u202e\\n"}',
        b'{"type":"Side","kind":"chat","body":"\\ud800"}',
        b'{"type":"Signal","other":"nobody","body":"x"}',
        b'{"type":"Holding","serial":2000000000}',
    ],
)
def test_an_unreadable_message_is_dropped_and_the_next_one_is_heard(network, message):
    host, guest = network.found(), network.seat("Боря")
    say_raw(guest, message)
    guest.play(Sit(guest.id, 0))
    network.run(1)
    assert (host.teams[1], host.roster.members[1].label, host.events) == (0, "Боря", [])


@pytest.mark.parametrize("compress", [False, True])
def test_an_oversized_message_ends_only_its_senders_session(network, compress):
    host, guest, other = network.found(), network.seat("Боря"), network.seat("Вера")
    say_raw(guest, b" " * (MAX_GUEST_MESSAGE + 1), compress=compress)
    assert [member.present for member in other.roster.members] == [True, False, True]
    network.until(lambda: host.roster.members[1].present)


def test_rubbish_packets_are_dropped(network):
    host, guest = network.found(webrtc=False), network.seat("Боря")
    real = [packet.data for _, packet in network.relayed]
    damaged = [
        data[:cut] + bytes([flip]) + data[cut + 1 :]
        for data in real
        for cut in (0, 5, 30)
        for flip in (0, 80)
    ]
    for data in [b"", HAIL, SEALED, bytes(MAX_PACKET + 1), *damaged, *(data[:-1] for data in real)]:
        host.receive(data)
        guest.receive(data)
    guest.play(Sit(guest.id, 0))
    network.run(1)
    assert guest.teams[1] == 0


def test_a_flood_is_cut_down_and_the_others_play_on(network):
    host, flooder, other = network.found(), network.seat("Боря"), network.seat("Вера")
    for number in range(1, 300):
        send(flooder.peer._role.session, Side("chat", "спам"))
        send(flooder.peer._role.session, Move(number, flooder.moment, '{"type":"AddPerson"}'))
    other.play(Sit(other.id, 0))
    network.run(3)
    assert other.teams[2] == 0
    assert sum(isinstance(event, Asked) for event in host.events) < 25
    assert flooder.refusals.count("too_fast") > 250


def test_a_crowd_of_strangers_is_forgotten_and_costs_no_member_their_session(network):
    host, member = network.found(password="сезам"), network.arrive("Боря")
    member.obey(TryPassword("сезам"))
    network.run(2)
    session, crowd = member.peer._role.session, [network.arrive(f"Гость {n}") for n in range(60)]
    network.run(6)
    assert len(host.peer._role.connections._by_session) <= 41
    for stranger in crowd:
        stranger.close()
    network.run(35)
    assert (len(host.peer._role.connections._by_session), member.peer._role.session) == (1, session)
