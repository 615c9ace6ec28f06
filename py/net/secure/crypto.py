"""What the table needs from cryptography. The browser supplies it with WebCrypto."""

from hashlib import sha256
from typing import Annotated, Protocol

from base.codec import Length, write_json

PublicKey = Annotated[str, Length(1, 100)]
Signature = Annotated[str, Length(1, 100)]
DeviceId = Annotated[str, Length(32, 32)]


class Cipher(Protocol):
    """Authenticated encryption under one key. `label` is authenticated, but not sent."""

    async def seal(self, plain: bytes, label: bytes) -> bytes: ...

    async def open(self, sealed: bytes, label: bytes) -> bytes:
        """Raises Malformed unless `sealed` was made with this key and label."""


class Offer(Protocol):
    """One side's half of a key agreement."""

    @property
    def public(self) -> str: ...

    async def agree(self, other: str, context: bytes) -> Cipher:
        """Raises Malformed if `other` is not a public half."""


class Crypto(Protocol):
    """The primitives, and the signing key of this device."""

    @property
    def public_key(self) -> str: ...

    async def sign(self, statement: bytes) -> str: ...

    async def verify(self, key: str, statement: bytes, signature: str) -> bool: ...

    async def offer(self) -> Offer: ...

    async def cipher(self, secret: bytes, context: bytes) -> Cipher: ...

    async def stretch(self, password: str, salt: bytes) -> str:
        """A digest of the password that is slow to guess from."""


def statement(purpose: str, *parts: str | int) -> bytes:
    """Bytes to sign or hash, which no other purpose or parts could produce."""
    return write_json(["igroteka", purpose, *parts]).encode()


def digest(purpose: str, *parts: str | int) -> str:
    """128 bits of SHA-256, in hexadecimal."""
    return sha256(statement(purpose, *parts)).hexdigest()[:32]


def device_id(key: str) -> str:
    return digest("device", key)
