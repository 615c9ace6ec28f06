"""The handshake, and the other hails. All are sealed with the link's secret, so relays read none of them.

A guest knocks with half of a key agreement. The host answers with the other half, its claim, and a
signature over both. The guest's first sealed message signs them too. Only then is a password sent.
"""

from dataclasses import dataclass
from typing import Annotated

from base import codec
from base.codec import Length
from base.errors import Malformed
from net.finding.invitation import Invitation
from net.secure.crypto import Cipher, Crypto, Offer, PublicKey, Signature, digest, statement
from net.secure.host_claim import Count, HostClaim, Rank
from net.secure.packet import HAIL
from net.secure.session import ID_SIZE, Session

# Raise this with any change to what peers send each other, a game's actions and views included.
VERSION = 4

ADDRESS_SIZE = 20
Address = Annotated[str, Length(ADDRESS_SIZE, ADDRESS_SIZE)]
Ticket = Annotated[str, Length(0, 16)]


@dataclass(frozen=True)
class Knock:
    """Hosts knock too, with their rank: that is how two of them find each other."""

    offer: PublicKey
    rank: Rank | None = None


@dataclass(frozen=True)
class Answer:
    knock: PublicKey
    offer: PublicKey
    claim: HostClaim
    signature: Signature


@dataclass(frozen=True)
class Closure:
    """A host's signed word that the table is closed, for members who were away."""

    claim: HostClaim
    era: Count
    signature: Signature


@dataclass(frozen=True)
class Departure:
    """A member's signed word that they have given up their seat, for a host who was away."""

    key: PublicKey
    ticket: Ticket
    signature: Signature


Hail = Knock | Answer | Closure | Departure


@dataclass(frozen=True)
class Foreign:
    """A hail in another version of the protocol."""

    version: int
    is_knock: bool


@dataclass(frozen=True)
class Greeting:
    """What both sides of one handshake agree on, and sign."""

    table: str
    guest_address: str
    guest_offer: str
    host_address: str
    host_offer: str

    def statement(self, purpose: str, *more: str | int) -> bytes:
        return statement(purpose, *vars(self).values(), *more)

    def answer(self, claim: HostClaim) -> bytes:
        return self.statement("answer", codec.dumps(HostClaim, claim))

    async def session(self, offer: Offer, relay: str, now: float, *, hosting: bool) -> Session:
        other = self.guest_offer if hosting else self.host_offer
        cipher = await offer.agree(other, self.statement("pair"))
        id = bytes.fromhex(digest("session", self.guest_offer, self.host_offer))[:ID_SIZE]
        address = self.guest_address if hosting else self.host_address
        return Session(id, cipher, address, relay, now, hosting=hosting)


@dataclass(frozen=True)
class Handshake:
    """One page's place at one table.

    A hail is its version, whether it is a knock, the sender's address, and then JSON. Those first three
    never change, so that any two releases can tell which of them is behind.
    """

    invitation: Invitation
    address: str
    crypto: Crypto
    cipher: Cipher
    version: int = VERSION

    @classmethod
    async def enter(cls, invitation: Invitation, address: str, crypto: Crypto) -> "Handshake":
        cipher = await crypto.cipher(bytes.fromhex(invitation.secret), statement("hall", invitation.table))
        return cls(invitation, address, crypto, cipher)

    async def stretch(self, password: str) -> str:
        return await self.crypto.stretch(password, self.invitation.table.encode())

    async def write(self, hail: Hail | None) -> bytes:
        """With no `hail`, the packet tells only our version."""
        head = bytes([self.version, isinstance(hail, Knock)]) + self.address.encode()
        return HAIL + await self.cipher.seal(head + codec.dumps(Hail | None, hail).encode(), HAIL)

    async def read(self, packet: bytes) -> tuple[str, Hail | Foreign]:
        plain = await self.cipher.open(packet[len(HAIL) :], HAIL)
        address, body = plain[2 : 2 + ADDRESS_SIZE], plain[2 + ADDRESS_SIZE :]
        if len(address) < ADDRESS_SIZE or not address.isalnum():
            raise Malformed("not an address")
        if plain[0] != self.version:
            return address.decode(), Foreign(plain[0], is_knock=bool(plain[1]))
        return address.decode(), codec.loads(Hail, body)
