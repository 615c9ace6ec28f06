"""Who may be believed about being host.

The link names the founder's device. A host signs a warrant for each member who could carry the game on,
and whoever takes over shows the chain of warrants that leads to them. A host cannot take a warrant back,
so instead starts a new term, which outranks everything that stems from the old one.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from base.codec import Between, Length
from net.finding.invitation import Invitation
from net.secure.crypto import Crypto, DeviceId, PublicKey, Signature, device_id, statement
from net.wire.limits import MAX_SUCCESSIONS

Count = Annotated[int, Between(0, 2**31)]
Rank = tuple[Annotated[tuple[Count, ...], Length(1, MAX_SUCCESSIONS + 1)], DeviceId]


@dataclass(frozen=True)
class Warrant:
    heir: PublicKey
    term: Count
    signature: Signature


@dataclass(frozen=True)
class HostClaim:
    """One host's claim to the table. It has a warrant for each change of host."""

    founder: PublicKey
    warrants: Annotated[tuple[Warrant, ...], Length(0, MAX_SUCCESSIONS)] = ()
    term: Count = 0

    @property
    def key(self) -> str:
        return self.warrants[-1].heir if self.warrants else self.founder

    @cached_property
    def hosts(self) -> tuple[str, ...]:
        """The devices that have hosted the table, from the founder to this one."""
        return tuple(device_id(key) for key in (self.founder, *(each.heir for each in self.warrants)))

    @property
    def rank(self) -> Rank:
        """Of two hosts the higher rank stays. An heir outranks the term that named them, but no later one."""
        return (*(each.term for each in self.warrants), self.term), self.hosts[-1]

    def continues(self, earlier: "HostClaim") -> bool:
        return self.warrants[: len(earlier.warrants)] == earlier.warrants

    def stems_from(self, earlier: Rank) -> bool:
        """Whether this chain passes through the host of that rank, whatever term they have reached since."""
        terms, host = earlier
        place = len(terms) - 1
        return place < len(self.warrants) and (self.rank[0][:place], self.hosts[place]) == (terms[:-1], host)

    def is_revoked_for(self, other: "HostClaim") -> bool:
        """Whether this chain leaves the `other` by a warrant of an earlier term than that one had reached."""
        for place, own in enumerate(self.warrants):
            if place == len(other.warrants):
                return own.term < other.term
            if own != other.warrants[place]:
                return own.term < other.warrants[place].term
        return False

    def passed_on(self, warrant: Warrant) -> "HostClaim":
        return HostClaim(self.founder, (*self.warrants, warrant))

    async def warrant(self, crypto: Crypto, invitation: Invitation, heir: str, term: int) -> Warrant:
        return Warrant(heir, term, await crypto.sign(self._grant(invitation, heir, term)))

    async def is_genuine(self, crypto: Crypto, invitation: Invitation) -> bool:
        claim = HostClaim(self.founder)
        if device_id(self.founder) != invitation.founder:
            return False
        for each in self.warrants:
            if not await crypto.verify(
                claim.key, claim._grant(invitation, each.heir, each.term), each.signature
            ):
                return False
            claim = claim.passed_on(each)
        return True

    def _grant(self, invitation: Invitation, heir: str, term: int) -> bytes:
        # The previous signature ties a warrant to one claim, even when a device hosts twice.
        previous = self.warrants[-1].signature if self.warrants else ""
        return statement("warrant", invitation.table, previous, heir, term)
