"""Pages on their way between real peers: sent once, kept through reloads, and supplied to a new host."""

from collections import Counter
from random import Random

import pytest

from engine.telephone import pages
from engine.telephone.match import TurnPage
from net.guest.guest import Guest
from net.table.commands import TakeOver
from net.wire.limits import TAKEOVER_AFTER
from net.wire.messages import Parcel
from tests.support.network import Network
from tests.support.relays import Server, one_room, published
from tests.support.telephone import PHRASE, has_all, over_relays, seated, send, sketch


def made(network, steps):
    for step in range(steps):
        for page in network.pages:
            send(page, sketch(network.rng, 5) if step % 2 else PHRASE)
        network.run(1)
    return network


def open_all(network):
    host = network.host
    for count in range(len(host.view.match.pages)):
        host.play(TurnPage(count), "host")
        network.run(0.5)
    return {page.id for page in host.view.match.pages}


@pytest.fixture
def received(monkeypatch):
    counts, receive = Counter(), Guest.receive

    def counting(guest, message, *rest):
        counts.update([(guest.join.name, message.text)] if isinstance(message, Parcel) else [])
        return receive(guest, message, *rest)

    monkeypatch.setattr(Guest, "receive", counting)
    return counts


def test_a_page_is_sent_once_to_each_device_and_never_back_to_its_author_even_after_a_reload(received):
    network = made(seated(Network(), 3), 3)
    guest = network.pages[1]
    assert len(guest.parcels) == 3 + 2
    guest.open()
    network.until(lambda: guest.status == "seated")
    assert open_all(network) == guest.parcels.keys()
    assert [count for (name, _), count in received.items() if name == "p1"] == [1] * 6


def test_a_save_holds_no_page():
    network = made(seated(Network(), 3), 2)
    network.run(10)  # until then a move waits there, to be sent again
    assert not any(text[:16] in repr(page.saved) for page in network.pages for text in page.parcels.values())


def test_the_host_is_lost_just_before_the_reveal_and_only_its_last_page_with_it():
    network = made(seated(Network(), 4), 4)
    host, heir, *others = network.pages
    lost = {album[-1].id for album in host.view.match.albums if album[-1].by == 0}
    host.close()
    network.run(TAKEOVER_AFTER + 15)
    heir.obey(TakeOver())
    network.until(lambda: all(page.status == "seated" for page in (heir, *others)), 60)
    everything = open_all(network)
    assert (len(everything), len(lost)) == (16, 1)
    assert all(page.snapshot.seen.parcels.keys() == everything - lost for page in (heir, *others))

    host.open()
    network.until(lambda: all(map(has_all, (heir, *others))), 60)


def test_a_host_whose_storage_lost_the_pages_gets_them_from_their_authors():
    network = made(seated(Network(), 3), 2)
    host = network.host
    own = {page.id for page in host.view.match.pages if page.by == 0}
    host.parcels = {id: text for id, text in host.parcels.items() if id in own}
    host.open()
    network.until(lambda: len(host.parcels) == 6)


def test_a_guest_whose_storage_is_full_is_sent_its_page_again_after_a_reload():
    network = made(seated(Network(), 3), 2)
    guest = network.pages[1]
    guest.parcels = {}
    guest.open()
    network.until(lambda: guest.parcels)
    assert guest.parcels.keys() == {guest.view.last}


def test_the_largest_drawings_do_not_drop_their_senders_even_on_one_relay():
    relay = Server(per_minute=60)
    network, huge = made(seated(Network(servers=[relay]), 3, webrtc=False), 1), sketch(Random(0), 240)
    ids = {send(page, huge) for page in network.pages}
    network.until(lambda: all(page.view.last in ids and has_all(page) for page in network.pages), 5)
    assert min(len(network.host.parcels[id]) for id in ids) > 0.99 * pages.MAX_DRAWING
    assert (relay.refused, {page.status for page in network.pages}) == (0, {"seated"})


def test_over_slow_relays_alone_pictures_arrive_within_five_seconds_and_the_budget():
    load = over_relays(published(per_minute=60, delay=(0.3, 1.5)), people=4, seconds=15, spread=0, albums=1)
    assert (max(load.steps + load.turns) <= 5, load.refused) == (True, 0)


@pytest.mark.parametrize("seed", range(3))
def test_twelve_behind_one_address_open_an_album_within_the_relays_limits(seed):
    load = over_relays(one_room(), seconds=15, spread=0, albums=1, seed=seed)
    assert (max(load.steps + load.turns) <= 1, load.refused) == (True, 0)
