"""What two releases must agree on."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

import pytest

from base.codec import Length
from net.finding.friends import Friend
from net.finding.invitation import parse
from net.secure.crypto import device_id
from net.secure.handshake import VERSION, Foreign, Greeting, Handshake
from net.secure.host_claim import HostClaim
from tests.support import wire
from tests.support.toy_crypto import ToyCrypto, finish

FIRST_RELEASES_LINK = parse("aaisem2ekvthpcezvk54zxpo77765xomxovjtcdxmzkuimzcceaips4b")
TABLE = "6d1ffc327707b654b48d311a0d2642e5"


@pytest.mark.parametrize("part", wire.PARTS)
def test_the_wire_does_not_change_without_its_version(part):
    assert wire.recorded(part) == (VERSION, wire.fingerprint(part)), (
        "Raise VERSION (a new game needs no new one), then run: PYTHONPATH=py python -m tests.support.wire"
    )


def test_a_change_is_recorded_only_under_a_new_version_but_a_new_game_under_any(tmp_path, monkeypatch):
    monkeypatch.setattr(wire, "RECORDS", tmp_path)
    wire.record("codenames")
    monkeypatch.setattr(wire, "fingerprint", lambda _part: "changed")
    with pytest.raises(SystemExit, match="raise VERSION"):
        wire.record("codenames")
    monkeypatch.setattr(wire, "VERSION", VERSION + 1)
    wire.record("codenames")
    assert wire.recorded("codenames") == (VERSION + 1, "changed")


def test_a_fingerprint_sees_a_nested_field_a_bound_and_a_choice():
    def outer(hint):
        @dataclass
        class Inner:
            value: hint

        return tuple[Inner | None, ...]

    hints = [int, str, Annotated[str, Length(1, 2)], Annotated[str, Length(1, 3)], Literal["a"], Literal["b"]]
    assert len({repr(wire.shape(outer(hint))) for hint in hints}) == len(hints)


def test_a_link_of_the_first_release_leads_to_the_same_topics_and_names():
    link, friend = FIRST_RELEASES_LINK, Friend("0" * 32, "Аня", "1" * 32, asked=True)
    assert (link.table, link.topic()) == (TABLE, "888bae62615e07285e455868cb952747")
    assert (link.topic("a" * 20), device_id("key"), friend.inbox) == (
        "6b9c91e34cc47423279d5245de8b9ec7",
        "5f8ff8a96eed0fbebc6903aa6fbe3c49",
        "86c0e0819ef9ddc351fd022891452544",
    )


class _Listening(ToyCrypto):
    """Notes all that is signed, and all that a key is derived from."""

    def __init__(self):
        super().__init__(Random(0))
        self.labels = []

    async def sign(self, statement):
        self.labels.append(statement.decode())
        return await super().sign(statement)

    async def cipher(self, secret, context):
        self.labels.append(context.decode())
        return await super().cipher(secret, context)

    async def agree(self, _other, context):
        self.labels.append(context.decode())

    async def stretch(self, _password, salt):
        self.labels.append(salt.decode())


def test_the_cryptographic_labels_are_those_of_the_first_release():
    crypto = _Listening()
    handshake = finish(Handshake.enter(FIRST_RELEASES_LINK, "a" * 20, crypto))
    finish(handshake.stretch("сезам"))
    finish(HostClaim("founder").warrant(crypto, FIRST_RELEASES_LINK, "heir", 7))
    greeting = Greeting(TABLE, "guest", "1", "host", "2")
    finish(greeting.session(crypto, "relay", 0, hosting=True))
    assert [*crypto.labels, greeting.answer(HostClaim("k")).decode()] == [
        f'["igroteka","hall","{TABLE}"]',
        TABLE,
        f'["igroteka","warrant","{TABLE}","","heir",7]',
        f'["igroteka","pair","{TABLE}","guest","1","host","2"]',
        f'["igroteka","answer","{TABLE}","guest","1","host","2",'
        r'"{\"founder\":\"k\",\"warrants\":[],\"term\":0}"]',
    ]


def test_a_knock_of_the_first_release_is_recognised_as_one():
    handshake = finish(Handshake.enter(FIRST_RELEASES_LINK, "a" * 20, ToyCrypto(Random(0))))
    knock = b"H" + finish(handshake.cipher.seal(b"\x02\x01" + b"b" * 20 + b'{"type":"Knock"}', b"H"))
    assert finish(handshake.read(knock)) == ("b" * 20, Foreign(2, is_knock=True))
