"""The ways that moves and side messages take, with real peers on a made-up network."""

from engine.codenames.actions import Open
from net.table.commands import (
    Forward,
)
from net.table.events import Asked
from net.wire.messages import Side
from tests.support.mid_game import MidGame, opened
from tests.support.network import Weather


def test_without_webrtc_the_game_goes_by_relay_and_moves_over_when_it_can(network):
    game = MidGame(network, webrtc=False)
    game.operative.play(Open(card := game.own_card()))
    network.run(1)
    assert (opened(game.red), game.red.snapshot.link) == ([card], "relay")
    for page in game.pages:
        page.webrtc = True
    assert network.until(lambda: game.red.snapshot.link == "direct") < 4
    network.run(4)
    network.relayed.clear()
    game.operative.play(Open(game.own_card()))
    network.run(60)
    assert len(opened(game.red)) == 2
    assert [packet.to for _, packet in network.relayed] == [None] * 3  # only the host's look-out for rivals


def test_a_move_costs_a_relay_little_and_an_absent_guest_nothing(network):
    game = MidGame(network, webrtc=False)
    network.relayed.clear()
    game.operative.play(Open(game.own_card()))
    network.run(1)
    assert sum(len(packet.data) for _, packet in network.relayed if packet.to == game.red.address) < 700
    address = game.red.address
    game.red.close()
    network.run(30)
    network.relayed.clear()
    network.run(30)
    assert address not in {packet.to for _, packet in network.relayed}


def test_a_table_with_direct_links_outlives_every_relay(network):
    game = MidGame(network)
    network.run(4)
    for page in game.pages:
        page.online = False
    network.run(30)
    game.operative.play(Open(card := game.own_card()))
    network.run(1)
    assert all(opened(page) == [card] for page in game.pages)


def test_a_double_tap_and_a_repeated_packet_have_one_effect(network):
    game = MidGame(network, host_leads=True)
    network.weather = Weather(duplication=1, delay=0.3)
    first = game.own_card()
    game.operative.play(Open(first))
    game.operative.play(Open((first + 1) % 25))
    network.run(2)
    assert (opened(game.host), game.operative.refusals) == ([first], ["stale"])


def test_a_side_message_waits_for_the_hosts_leave_and_carries_its_true_sender(network):
    host, sender, hearer = network.found(), network.seat("Боря"), network.seat("Вера")
    sender.obey(Side("chat", "привет", to=hearer.id, sender=host.id))
    network.run(1)
    true = Side("chat", "привет", to=hearer.id, sender=sender.id)
    assert (host.events, hearer.events) == ([Asked(true)], [])
    host.obey(Forward(true))
    network.run(1)
    assert (hearer.events, sender.events) == ([true], [])
