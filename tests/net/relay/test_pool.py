"""The real pool and real peers, against modelled relays."""

from collections import Counter
from statistics import median

import pytest

from base.errors import Malformed
from engine.codenames.options import Options, Timers
from net.relay import Trial
from net.relay.budget import Budget
from net.secure.packet import GUESTS, unbundle
from net.secure.session import session_id
from tests.support.network import Network, Page
from tests.support.relay_load import gather, measure
from tests.support.relays import Server, one_room, real_pool
from tests.support.toy_crypto import finish


@pytest.fixture(params=["one relay", "one room"])
def relays(request):
    """Makes one relay, or the published ones with every player behind one address."""
    return one_room if request.param == "one room" else lambda **habits: [Server(per_minute=60, **habits)]


def small_table(servers, guests=2):
    network = Network(servers=servers)
    network.found(webrtc=False)
    for number in range(guests):
        network.seat(f"Гость {number}")
    network.run(30)
    return network


def change_something(network):
    """The seconds until every screen shows it."""
    host = network.host
    timers = Timers(clue=30 if host.sight.options.timers.clue == 60 else 60)
    host.play(Options(timers))
    return network.until(lambda: all(page.sight.options.timers == timers for page in network.pages))


def by_host(network, since):
    host = network.host
    return Counter(
        s.url for s in network.servers for when, who in s.published if who is host and when >= since
    )


def test_ten_players_cost_one_heartbeat_and_one_publication_a_move(relays):
    network = gather(relays())
    idle, playing = measure(network, 1, playing=False), measure(network, 1)
    assert (idle.host <= 14, idle.busiest_guest <= 6, playing.host <= 12 + 5) == (True, True, True)
    assert (playing.refused, playing.unseated) == (0, 0)


def test_a_slow_link_is_not_mistaken_for_a_lossy_one(relays):
    assert measure(gather(relays(delay=(0.3, 1.5))), 1).host <= 20


@pytest.mark.parametrize("dialect", ["nostr", "mqtt"])
def test_sockets_that_freeze_are_replaced_before_they_do(dialect):
    network = gather([Server(dialect=dialect, freezes_after=16_000)])
    measure(network, 0.5)
    load = measure(network, 1)
    assert (load.unseated, load.tap_to_every_screen < 1) == (0, True)


def test_a_room_plays_on_while_each_of_its_relays_freezes_in_turn():
    loads = [measure(gather(one_room(freezes_after=16_000), seed), 2) for seed in range(3)]
    assert max(load.unseated for load in loads) < 0.05
    assert median(load.tap_to_every_screen for load in loads) < 1


def test_a_bundle_gives_each_guest_only_their_own_part(relays):
    network = small_table(relays())
    network.relayed.clear()
    change_something(network)
    ((_, packet),) = (each for each in network.relayed if each[0] is network.host)
    sessions = [page.peer._role.session for page in network.pages[1:]]
    parts = list(unbundle(packet.data))
    assert (packet.to, len(parts)) == (GUESTS, 2)
    for session in sessions:
        (others,) = (part for part in parts if session_id(part) != session.id)
        with pytest.raises(Malformed):
            finish(session.open(others, packet.way, 0))


def test_a_frantic_table_stays_within_the_limit_and_loses_nothing(relays):
    network = small_table(relays())
    for tap in range(400):
        network.host.play(Options(Timers(guess=30 if tap % 2 else 60)))
        network.run(0.25)
        assert all(page.status == "seated" for page in network.pages)
    assert change_something(network) < 5
    assert not any(server.refused for server in network.servers if not server.one_address)


def test_five_relays_take_turns_and_the_rest_carry_only_knocks():
    network = small_table(one_room())
    start = network.now
    for _ in range(15):
        change_something(network)
        network.run(1)
    assert sorted(by_host(network, start).values())[-5:] in ([3] * 5, [3] * 4 + [4])


def test_a_guest_who_reaches_only_one_relay_is_served_there():
    servers = one_room()
    network = small_table(servers)
    spare = next(server for server in servers if server.url == network.host.relays.up[-1])
    guest = Page(network, "Даша")
    for server in servers:
        server.blocked |= {guest} if server is not spare else set()
    network.pages.append(guest.open())
    assert network.until(lambda: guest.status == "seated") < 3
    assert max(change_something(network) for _ in range(5)) <= 0.5


@pytest.mark.parametrize("says_so", [True, False])
def test_a_relay_that_takes_nothing_is_soon_left_out(says_so):
    network = small_table(one_room())
    stingy = next(server for server in network.servers if server.url == network.host.relays.up[0])
    stingy.per_minute, stingy.says_so = 0, says_so
    assert max(change_something(network) for _ in range(6)) < 3
    assert max(change_something(network) for _ in range(6)) <= 0.5


def test_relays_still_carry_a_table_at_eight_a_minute(relays):
    network = small_table(relays(), guests=1)
    for server in network.servers:
        server.per_minute = 8
    network.run(200)
    assert change_something(network) < 10


def test_each_complaint_doubles_the_rest_up_to_a_quarter_of_an_hour():
    budget, now, rests = Budget(donated=True), 0, []
    for _ in range(6):
        start = now
        while now == start or budget.is_resting(now):
            budget.back_off(now)
            now += 1
        rests.append(now - start)
    assert rests == [60, 120, 240, 480, 900, 900]


def test_guests_without_a_host_knock_ever_more_rarely():
    network = small_table(one_room())
    network.host.close()
    network.run(200)
    start = network.now
    network.run(60)
    assert sum(when >= start for server in network.servers for when, _ in server.published) <= 2 * 3


@pytest.mark.parametrize("dialect", ["nostr", "mqtt"])
@pytest.mark.parametrize(
    ("habits", "finding"),
    [
        ({}, "works"),
        ({"delay": (0.3, 1.5)}, "works"),
        ({"freezes_after": 16_000}, "freezes"),
        ({"freezes_after": 20_000}, "freezes"),
        ({"largest": 2_000}, "drops"),
        ({"per_minute": 0}, "silent"),
    ],
)
def test_the_connection_check_finds_what_is_wrong_with_a_relay(dialect, habits, finding):
    network = Network(servers=[Server(dialect=dialect, **habits)])
    page = Page(network, "Аня")
    pool = real_pool(page)
    trial = Trial(pool, network.rng, page.env.now)
    while (found := finish(trial.step(page.env.now, 0))) is None:
        pool.tick()
        network.run(0.05)
    assert (found, network.now < 30) == (finding, True)
