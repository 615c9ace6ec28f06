"""Cryptography for plain Python: seeded, quick and unsafe, but it fails wherever the real thing would."""

import hmac
from hashlib import sha256, shake_128

from base.errors import Malformed

_PRIME = 2**61 - 1


def finish(coroutine):
    """Nothing here ever waits, so a coroutine ends on its first step."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("the coroutine is waiting for something")


class ToyCipher:
    def __init__(self, secret, context, rng):
        self._key, self._rng = sha256(secret + context).digest(), rng

    async def seal(self, plain, label):
        nonce = self._rng.randbytes(12)
        body = nonce + self._masked(nonce, plain)
        return body + self._tag(body, label)

    async def open(self, sealed, label):
        body, tag = sealed[:-16], sealed[-16:]
        if tag != self._tag(body, label):
            raise Malformed("a broken seal")
        return self._masked(body[:12], body[12:])

    def _masked(self, nonce, data):
        mask = shake_128(self._key + nonce).digest(len(data))
        return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))

    def _tag(self, body, label):
        return hmac.digest(self._key + label, body, "sha256")[:16]


class ToyOffer:
    def __init__(self, rng):
        self._private, self._rng = rng.getrandbits(60), rng
        self.public = str(pow(3, self._private, _PRIME))

    async def agree(self, other, context):
        if not (other.isascii() and other.isdigit()):
            raise Malformed("not a public key")
        return ToyCipher(pow(int(other), self._private, _PRIME).to_bytes(8), context, self._rng)


class ToyCrypto:
    """A signature is a hash of the key and the statement: tests agree not to forge one."""

    def __init__(self, rng):
        self._rng = rng
        self.public_key = rng.randbytes(44).hex()

    async def sign(self, statement):
        return sha256(self.public_key.encode() + statement).hexdigest()

    async def verify(self, key, statement, signature):
        return signature == sha256(key.encode() + statement).hexdigest()

    async def offer(self):
        return ToyOffer(self._rng)

    async def cipher(self, secret, context):
        return ToyCipher(secret, context, self._rng)

    async def stretch(self, password, salt):
        return sha256(salt + password.encode()).hexdigest()
