"""A friendship is a secret that two devices share. It names their letterboxes, and seals their letters."""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal

from base import codec
from base.codec import Length
from base.errors import Malformed
from net.finding import pairing
from net.finding.invitation import MAX_CODE
from net.secure.crypto import Cipher, Crypto, DeviceId, Offer, PublicKey, digest, statement
from net.wire.limits import MAX_NAME

MAX_FRIENDS = 50
MAX_SEALED = 4_500
_SEAL = 28  # bytes that sealing adds
CLOCKS_MAY_DIFFER = 1_800

Secret = Annotated[str, Length(32, 32)]
LetterId = Annotated[str, Length(1, 32)]
Verdict = Literal["arrived", "accepted", "declined"]


@dataclass(frozen=True)
class Friend:
    """`asked` is true on one side and false on the other, which gives each direction its own box."""

    device: DeviceId
    name: Annotated[str, Length(1, MAX_NAME + 3)]
    secret: Secret
    asked: bool

    @property
    def inbox(self) -> str:
        return digest("letterbox", self.secret, int(self.asked))

    @property
    def outbox(self) -> str:
        return digest("letterbox", self.secret, int(not self.asked))


@dataclass(frozen=True)
class Request:
    offer: PublicKey


@dataclass(frozen=True)
class Consent:
    """The new secret, sealed for whoever asked: the table's host passes it on without learning it."""

    offer: PublicKey
    sealed: Annotated[str, Length(1, 200)]


@dataclass(frozen=True)
class Call:
    """Come to the table behind this link's `code`."""

    id: LetterId
    code: Annotated[str, Length(1, MAX_CODE)]
    unix_time: float

    def is_fresh(self, unix_time: float) -> bool:
        """A relay cannot forge a call, but it could repeat an old one."""
        return abs(unix_time - self.unix_time) <= CLOCKS_MAY_DIFFER


@dataclass(frozen=True)
class Receipt:
    id: LetterId
    verdict: Verdict


Letter = Call | Receipt | pairing.Letter
# Those who meet by six digits write to each other as friends do.
Correspondent = Friend | pairing.Meeting


async def consent(crypto: Crypto, request: Request, secret: str) -> Consent:
    """Raises Malformed."""
    offer = await crypto.offer()
    cipher = await offer.agree(request.offer, statement("befriend", request.offer, offer.public))
    return Consent(offer.public, b64encode(await cipher.seal(secret.encode(), b"")).decode())


async def secret_of(given: Consent, offer: Offer) -> str:
    """Raises Malformed unless `given` answers the request that was made with `offer`."""
    cipher = await offer.agree(given.offer, statement("befriend", offer.public, given.offer))
    try:
        text = (await cipher.open(b64decode(given.sealed, validate=True), b"")).decode("ascii")
    except ValueError as error:
        raise Malformed("not a sealed secret") from error
    secret: str = codec.decode(Secret, text)
    return secret


def filling(letters: Iterable[Letter]) -> list[Letter]:
    """The first of them, as many as can be sealed together."""
    taken: list[Letter] = []
    for letter in letters:
        if taken and len(_written([*taken, letter])) + _SEAL > MAX_SEALED:
            break
        taken.append(letter)
    return taken


async def seal(crypto: Crypto, friend: Correspondent, letters: Iterable[Letter]) -> bytes:
    cipher = await _cipher(crypto, friend)
    return await cipher.seal(_written(letters), friend.outbox.encode())


async def unseal(crypto: Crypto, friend: Correspondent, data: bytes) -> list[Letter]:
    """Raises Malformed unless that friend sealed `data` for us."""
    if len(data) > MAX_SEALED:
        raise Malformed("too long for letters")
    cipher = await _cipher(crypto, friend)
    return [
        codec.loads(Letter, line) for line in (await cipher.open(data, friend.inbox.encode())).split(b"\n")
    ]


def _written(letters: Iterable[Letter]) -> bytes:
    return "\n".join(codec.dumps(Letter, letter) for letter in letters).encode()


async def _cipher(crypto: Crypto, friend: Correspondent) -> Cipher:
    return await crypto.cipher(friend.secret.encode(), statement("letters"))
