"""Joining by six digits: how a page that has no link is handed one.

Six digits are too few to be a secret, so they only say where to meet. There the two pages agree on a key, and
each shows a check word that follows from it. If the host sees the same word on the guest's screen, nobody
stands between them, and the link is sent under that key.

The guest commits to its half of the key before it sees the host's, and reveals it after. Otherwise someone in
the middle could try halves until the two words matched.
"""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from random import Random
from typing import Annotated

from base.codec import Length
from base.errors import Malformed
from net.finding.invitation import MAX_CODE, Invitation, parse
from net.secure.crypto import Crypto, Offer, PublicKey, digest, statement
from net.wire.limits import MAX_NAME

DIGITS = 6
LIFETIME = 600.0
MAX_TRIES = 12  # at a matching word, for one code: each offer of the host's is one, unless it ends in a yes
PATIENCE = 180.0  # a guest's: a relay that a room has exhausted takes nothing for up to a minute
SILENCE = 60.0  # after which the host takes a guest to have gone, until it hears them again

Commitment = Annotated[str, Length(32, 32)]


@dataclass(frozen=True)
class Meeting:
    """Where those who know one code write to each other."""

    secret: str
    hosting: bool

    @property
    def inbox(self) -> str:
        return digest("meeting", self.secret, int(self.hosting))

    @property
    def outbox(self) -> str:
        return digest("meeting", self.secret, int(not self.hosting))


@dataclass(frozen=True)
class Commit:
    commitment: Commitment
    name: Annotated[str, Length(1, MAX_NAME)]


@dataclass(frozen=True)
class HostOffer:
    """Repeated for as long as the host has not decided."""

    commitment: Commitment
    offer: PublicKey


@dataclass(frozen=True)
class Queued:
    """The code is right, but the tries that it has left are all in use just now."""

    commitment: Commitment


@dataclass(frozen=True)
class Reveal:
    offer: PublicKey


@dataclass(frozen=True)
class Decision:
    """`sealed` is the link's code, or None if the host said no."""

    commitment: Commitment
    sealed: Annotated[str, Length(1, 2 * MAX_CODE)] | None


Letter = Commit | Queued | HostOffer | Reveal | Decision


def new_digits(rng: Random) -> str:
    return f"{rng.randrange(10**DIGITS):0{DIGITS}}"


async def meeting(crypto: Crypto, digits: str, *, hosting: bool) -> Meeting:
    """Slow on purpose, so that each guess at a code costs time."""
    return Meeting(await crypto.stretch(digits, statement("meeting")), hosting)


def commitment(offer: str) -> str:
    return digest("commitment", offer)


def check_number(guest_offer: str, host_offer: str) -> int:
    """Both screens turn it into the same word."""
    return int(digest("check word", guest_offer, host_offer), 16)


async def grant(own: Offer, guest_offer: str, code: str) -> Decision:
    """Raises Malformed."""
    cipher = await own.agree(guest_offer, statement("pairing", guest_offer, own.public))
    return Decision(commitment(guest_offer), b64encode(await cipher.seal(code.encode(), b"")).decode())


async def granted(own: Offer, host_offer: str, sealed: str) -> Invitation:
    """Raises Malformed."""
    cipher = await own.agree(host_offer, statement("pairing", own.public, host_offer))
    try:
        return parse((await cipher.open(b64decode(sealed, validate=True), b"")).decode("ascii"))
    except ValueError as error:
        raise Malformed("not a sealed link") from error
