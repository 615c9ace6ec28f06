"""Whatever comes from outside is either understood or Malformed."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from base import codec
from base.errors import Malformed
from base.links import trimmed
from net.finding.invitation import Invitation, parse
from net.finding.servers import Servers, Turn, is_address
from net.peer.peer import Peer, Ways
from net.secure.handshake import Answer, Knock
from net.secure.stream import Stream
from net.table.roster import clean_name
from net.table.saves import SAVED
from net.wire.messages import Join, ToGuest, ToHost
from tests.support.network import Network, Page
from tests.support.toy_crypto import finish
from ui.play import catalogue

ROOT = Path(__file__).parents[2]

secrets = st.binary(min_size=16, max_size=16).map(bytes.hex)
hosts = st.sampled_from(["a.example", "relay.example.org:8443", "[::1]:3478", "127.0.0.1"])
words = st.text(min_size=1, max_size=20)


def several(urls):
    return st.lists(urls, max_size=2).map(tuple)


servers = st.builds(
    Servers,
    several(hosts.map("wss://{}".format)),
    several(hosts.map("wss://{}/mqtt".format)),
    several(hosts.map("stun:{}".format)),
    several(st.builds(Turn, hosts.map("turns:{}?transport=tcp".format), words, words)),
)
invitations = st.builds(Invitation, secrets, secrets, servers)
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=40)
junk = scalars | st.lists(scalars, max_size=3) | st.dictionaries(st.text(max_size=5), scalars, max_size=3)


def damage(draw, value):
    """The same JSON with one part replaced, dropped or added."""
    if not (isinstance(value, dict | list) and value) or draw(st.integers(0, 9)) == 0:
        return draw(junk)
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 9)) == 0:
        del copy[key]
    else:
        copy[key] = damage(draw, value[key])
    return copy


@pytest.fixture(scope="module")
def game():
    network = Network()
    pages = [network.found(), *(network.seat(name) for name in ("Боря", "Вера", "Гоша"))]
    network.start_game(*pages)
    return pages


@given(invitations)
def test_a_link_gives_back_its_invitation_and_survives_a_messenger(invitation):
    assert invitation.code.isalnum()
    assert parse(invitation.code) == parse(invitation.code.upper() + ").") == invitation


@given(invitations, st.data())
def test_a_link_cut_short_anywhere_is_refused(invitation, data):
    with pytest.raises(Malformed):
        parse(invitation.code[: data.draw(st.integers(0, len(invitation.code) - 1))])


@given(st.text() | st.text("abcdefghijklmnopqrstuvwxyz234567=", min_size=50))
def test_any_other_text_is_not_a_link(text):
    with pytest.raises(Malformed):
        parse(text)


def test_links_already_sent_keep_working():
    plain = Invitation("00112233445566778899aabbccddeeff", "ffeeddccbbaa99887766554433221100")
    assert parse("aaisem2ekvthpcezvk54zxpo77765xomxovjtcdxmzkuimzcceaips4b") == plain
    with_own_relay = (
        "aaisem2ekvthpcezvk54zxpo77765xomxovjtcdxmzkuimzcceakwvwkzmxs4kkswkffmkrpf23nfvzpjlgutlgujo"
        "wurtbnzbe5lszpjjlyvvkrziwsykibfia3fcsljlzsbles2irdbkywaaxo5sq"
    )
    assert parse(with_own_relay).servers == Servers(nostr=("wss://relay.example.org",))
    assert (plain.table, plain.topic()) == (
        "6d1ffc327707b654b48d311a0d2642e5",
        "888bae62615e07285e455868cb952747",
    )


def test_the_published_list_of_servers_is_readable_and_encrypted():
    published = codec.loads(Servers, (ROOT / "assets/network.json").read_bytes())
    assert all(len(kind) >= 2 for kind in (published.nostr, published.mqtt, published.stun))
    assert all(url.startswith("wss://") for url in published.nostr + published.mqtt)


@pytest.mark.parametrize(
    ("kind", "url"),
    [
        ("relay", "javascript:x"),
        ("relay", "//example.org"),
        ("relay", "wss://"),
        ("stun", "stun:a:0"),
        ("stun", "stun:a:70000"),
        ("turn", "turn:a b"),
        ("turn", "stun:a"),
    ],
)
def test_what_the_browser_would_choke_on_is_no_address(kind, url):
    assert not is_address(kind, url)


def test_a_hosts_own_relays_replace_the_sites_and_other_kinds_stay():
    site = Servers(("relay",), ("wss://mqtt.example",), ("stun:a.example",))
    assert Servers(nostr=("wss://own.example",)).over(site) == Servers(("wss://own.example",), (), site.stun)


@pytest.mark.parametrize("typed", ["\ufe0f", "\u200d\ufe0f \u0301", "\U000e0100", "\u3164", "\ud83d"])
def test_a_name_that_shows_nothing_is_empty(typed):
    assert clean_name(typed) == ""


@given(st.text())
@example("Андреи\u200b\u0306")
def test_a_cleaned_name_is_one_that_a_host_accepts(typed):
    name = clean_name(typed)
    assert name == clean_name(name)
    if 0 < len(name) <= 20:
        assert codec.loads(ToHost, codec.dumps(ToHost, Join(name))).name == name


@given(st.data())
def test_a_damaged_message_is_malformed_or_still_a_message(game, data):
    seat = game[1].saved.seat
    hint, message = data.draw(
        st.sampled_from(
            [
                (ToGuest, seat.update),
                (ToHost, Join("Боря")),
                (Knock | Answer, Knock("1", seat.reign.rank)),
                (Knock | Answer, Answer("1", "2", seat.reign, "3")),
            ]
        )
    )
    with suppress(Malformed):
        read = codec.loads(hint, json.dumps(damage(data.draw, codec.encode(hint, message))))
        assert codec.loads(hint, codec.dumps(hint, read)) == read


@pytest.mark.parametrize(
    "sample", sorted((ROOT / "tests/samples").glob("table-seat.*")), ids=lambda path: path.name
)
def test_a_table_saved_by_any_release_resumes(sample):
    """The room and the view are text inside the save, so only a peer reads all of it."""
    network, saved = Network(), SAVED.load(sample.read_text())
    host = Page(network, "Аня")
    host.crypto.public_key, host.saved = saved.hosted.reign.key, saved
    network.invitation = Invitation("0" * 32, saved.hosted.reign.hosts[0])
    host.open().advance()
    assert (host.is_host, host.view.turn.clue.word, host.view.time_left) == (
        True,
        "намёк",
        pytest.approx(59, abs=1),
    )


@given(st.data())
def test_a_damaged_save_is_malformed_or_opens_a_table(game, data):
    page = data.draw(st.sampled_from(game[:2]))
    with suppress(Malformed):
        saved = SAVED.load(json.dumps(damage(data.draw, json.loads(SAVED.dump(page.saved)))))
        peer = Peer(catalogue.rules, page.handshake, page.join, saved, {}, 0)
        assert finish(peer.advance(page.env, Ways())).snapshot


@given(st.lists(st.binary(max_size=60), max_size=5))
def test_any_frames_are_malformed_or_harmless(frames):
    stream = Stream(100)
    with suppress(Malformed):
        for frame in frames:
            header = bytes(8) + len(frame).to_bytes(2, "big")
            assert all(len(message) <= 100 for message in stream.read(header + frame) + stream.read(frame))


@given(st.lists(st.tuples(st.integers(0, 20_000), st.booleans()), max_size=6), st.integers())
def test_a_stream_delivers_in_order_and_once_whatever_happens_to_its_frames(sizes, seed):
    rng, sender, receiver = Random(seed), Stream(20_000), Stream(20_000)
    messages, heard, frames, receipts = [], [], [sender.frame()], []
    for size, compress in sizes:
        messages.append(rng.randbytes(size // 2) * 2)
        sender.write(messages[-1], compress=compress)
        frames.append(sender.frame())
    while sender.backlog:
        frames.append(sender.frame())
        heard += receiver.read(rng.choice(frames[-4:]))
        receipts.append(receiver.frame())
        sender.read(rng.choice(receipts[-4:]))
    assert heard == messages


@pytest.mark.parametrize(
    "tail", ["?from=chat", "%20", "%22", '"', "'", "»", "&utm=1", "%C2%BB.", "\n", "?" + "x" * 3000]
)
def test_a_link_opens_whatever_is_stuck_to_its_end(tail):
    invitation = Invitation("0" * 32, "f" * 32)
    assert parse(invitation.code + tail) == invitation
    assert trimmed("tv" + tail) == "tv"
