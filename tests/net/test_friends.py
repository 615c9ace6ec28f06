from dataclasses import replace
from random import Random

import pytest

from base.errors import Malformed
from net.finding import friends
from net.finding.friends import Call, Friend, Request
from net.finding.invitation import MAX_CODE
from tests.support.toy_crypto import ToyCrypto, finish

CRYPTO = ToyCrypto(Random(0))
SECRET = "5e" * 16
BORYA = Friend("b" * 32, "Боря", SECRET, asked=True)  # as Аня keeps him
ANYA = Friend("a" * 32, "Аня", SECRET, asked=False)
CALL = Call("1", "tablecode", 1_800_000_000.0)


def test_only_the_one_who_asked_learns_the_secret():
    asker, host = finish(CRYPTO.offer()), finish(CRYPTO.offer())
    consent = finish(friends.consent(CRYPTO, Request(asker.public), SECRET))
    assert finish(friends.secret_of(consent, asker)) == SECRET
    with pytest.raises(Malformed):
        finish(friends.secret_of(consent, host))


@pytest.mark.parametrize("sealed", ["не base64", "AAAA", "===="])
def test_a_damaged_consent_is_malformed(sealed):
    asker = finish(CRYPTO.offer())
    with pytest.raises(Malformed):
        finish(friends.secret_of(friends.Consent(finish(CRYPTO.offer()).public, sealed), asker))


def test_a_letter_opens_for_the_friend_and_shows_a_relay_nothing():
    data = finish(friends.seal(CRYPTO, BORYA, [CALL]))
    assert BORYA.outbox == ANYA.inbox != ANYA.outbox
    assert finish(friends.unseal(CRYPTO, ANYA, data)) == [CALL]
    assert b"tablecode" not in data


@pytest.mark.parametrize("reader", [BORYA, replace(ANYA, secret="00" * 16)], ids=["sent back", "stranger"])
def test_a_letter_opens_for_nobody_else(reader):
    with pytest.raises(Malformed):
        finish(friends.unseal(CRYPTO, reader, finish(friends.seal(CRYPTO, BORYA, [CALL]))))


def test_the_longest_link_fits_in_a_letter():
    call = replace(CALL, id="f" * 32, code="a" * MAX_CODE)
    assert finish(friends.unseal(CRYPTO, ANYA, finish(friends.seal(CRYPTO, BORYA, [call])))) == [call]
