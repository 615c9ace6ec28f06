"""The browser tests speak both dialects to real servers. These cover what those servers never do."""

import json
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from base.errors import Malformed
from net.relay.dialect import Delivery, Notice
from net.relay.mqtt import Mqtt
from net.relay.nostr import KEPT_KIND, KIND, Author, Dating, Nostr
from net.relay.socket import Socket
from tests.support.toy_crypto import finish


async def sign(_id):
    return "signature"


def publish(nostr, clock):
    return json.loads(finish(nostr.publication("topic", b"data", clock)))[1]


@pytest.fixture
def nostr():
    return Nostr(Author("key", sign), Dating())


def test_a_nostr_subscription_does_not_depend_on_the_clock(nostr):
    assert "since" not in nostr.subscription(["topic"])[0]


@pytest.mark.parametrize("error", [-1500, -300, -90, 1000, 3600])
def test_a_wrong_clock_is_shifted_until_a_strict_relay_accepts_it(nostr, error):
    def is_accepted(event):
        accepted = -60 <= event["created_at"] - 1_000_000 <= 900
        nostr.read(
            json.dumps(["OK", event["id"], accepted, "" if accepted else "invalid: created_at too far off"])
        )
        return accepted

    assert any(is_accepted(publish(nostr, 1_000_000 + error + second)) for second in range(9))
    assert is_accepted(publish(nostr, 1_000_010 + error))


def test_a_burst_of_rejections_shifts_the_clock_once(nostr):
    for event in [publish(nostr, second) for second in range(5)]:
        nostr.read(json.dumps(["OK", event["id"], False, "invalid: ephemeral event expired"]))
    assert publish(nostr, 0)["created_at"] == 300


@pytest.mark.parametrize(
    ("reason", "notices"),
    [
        ("rate-limited: slow", [Notice.SLOW_DOWN]),
        ("blocked: pay", [Notice.TURNED_AWAY]),
        ("duplicate: seen", []),
    ],
)
def test_a_relays_complaints_are_heeded(nostr, reason, notices):
    assert nostr.read(json.dumps(["OK", "id", False, reason])) == notices


@given(st.lists(st.integers(0, 20_000), max_size=4), st.integers(50, 30_000))
def test_mqtt_packets_are_read_however_the_socket_cuts_them(sizes, cut):
    mqtt = Mqtt("client")
    stream = b"".join(finish(mqtt.publication("topic", bytes(size), 0)) for size in sizes)
    heard = [said for start in range(0, len(stream), cut) for said in mqtt.read(stream[start : start + cut])]
    assert heard == [Delivery("topic", bytes(size)) for size in sizes]


def test_an_oversized_mqtt_packet_is_refused_at_its_header():
    with pytest.raises(Malformed):
        Mqtt("client").read(b"\x30\xff\xff\x7f")


def test_a_broker_that_refuses_the_login_turns_us_away():
    mqtt = Mqtt("client", ("user", "secret"))
    assert mqtt.greeting().endswith(b"\0\4user\0\6secret")
    assert mqtt.read(b"\x20\x02\x00\x05") == [Notice.TURNED_AWAY]


@given(
    st.binary()
    | st.text()
    | st.lists(st.sampled_from(["EVENT", "OK", False, {"tags": [["x", "t"]], "content": "я"}])).map(
        json.dumps
    )
)
def test_any_frame_is_understood_ignored_or_malformed(frame):
    for dialect in (Mqtt("client"), Nostr(Author("key", sign), Dating())):
        with suppress(Malformed):
            assert all(isinstance(said, Delivery | Notice) for said in dialect.read(frame))


def event(kind):
    return json.dumps(["EVENT", "igroteka", {"kind": kind, "tags": [["x", "topic"]], "content": "AA=="}])


def test_a_replayed_ephemeral_event_is_ignored_but_a_kept_one_is_not(nostr):
    nostr.subscription(["topic"])
    assert (nostr.read(event(KIND)), nostr.read(event(KEPT_KIND))) == ([], [Delivery("topic", b"\0")])
    nostr.read('["EOSE","igroteka"]')
    assert nostr.read(event(KIND)) == [Delivery("topic", b"\0")]


def test_no_two_nostr_pings_are_alike(nostr):
    assert nostr.ping() != nostr.ping()


def test_a_relay_that_will_not_keep_a_notice_is_still_used(nostr):
    id = json.loads(finish(nostr.publication("topic", b"data", 0, keep=True)))[1]["id"]
    assert nostr.read(json.dumps(["OK", id, False, "blocked: kind not allowed"])) == []


def test_a_broker_that_refuses_only_wildcards_is_still_used():
    assert Mqtt("client").read(b"\x90\x04\0\1\x00\x80") == [Notice.SUBSCRIBED]


def test_a_page_that_only_listens_to_a_broker_pings_it_within_the_keep_alive():
    sent, now = [], 0
    socket = Socket("", Mqtt("client"), lambda *_: SimpleNamespace(send=sent.append), lambda: now, ["t"], id)
    socket.heard(b"\x20\x02\0\0\x90\x03\0\1\0")
    for now in range(60):  # noqa: B007 (the socket's clock)
        socket.heard(finish(Mqtt("other").publication("t", b"", 0)))
        assert socket.keep_alive()
    assert sent[-1] == b"\xc0\0"
