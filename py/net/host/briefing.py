"""What one member has been told so far, and so what they are to be told next."""

from net.host.host import Host
from net.secure.handshake import Handshake
from net.secure.host_claim import Warrant
from net.table.roster import Member, Roster
from net.wire.messages import Confirmed, Credentials, ToGuest, Update


class Briefing:
    def __init__(self, handshake: Handshake, key: str) -> None:
        self._handshake, self._key = handshake, key
        self._serial = self._confirmed = 0
        self._roster: Roster | None = None
        self._warrant: Warrant | None = None

    async def news(self, host: Host, member: Member) -> list[ToGuest]:
        latest, confirmed, news = host.succession.latest, host.succession.confirmed, list[ToGuest]()
        if self._serial < latest.serial:
            news.append(
                Update(
                    latest.serial,
                    host.authority.evening,
                    host.views[member.id],
                    latest.applied,
                    None if self._roster == host.roster else host.roster,
                    await self._credentials(host, member),
                    host.recovery.progress,
                )
            )
            self._serial, self._roster = latest.serial, host.roster
        if confirmed and self._confirmed != (number := confirmed.applied.get(member.id, 0)):
            news.append(Confirmed(number))
            self._confirmed = number
        return news

    async def _credentials(self, host: Host, member: Member) -> Credentials | None:
        latest, handshake = host.succession.latest, self._handshake
        term = latest.warrant_term(member.device)
        if term is None:
            return None
        if self._warrant is None or self._warrant.term != term:
            self._warrant = await host.claim.warrant(handshake.crypto, handshake.invitation, self._key, term)
        return Credentials(self._warrant, host.admission.password, host.typed_password, term < latest.term)
