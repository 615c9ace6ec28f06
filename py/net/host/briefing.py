"""What one member has been told so far, and so what they are to be told next."""

from collections.abc import Iterable

from engine.room.room import Room
from net.host.host import Host
from net.secure.handshake import Handshake
from net.secure.host_claim import Warrant
from net.table.roster import Member, Roster
from net.wire.limits import MAX_PACKET
from net.wire.messages import Confirmed, Credentials, Parcel, ToGuest, Update
from net.wire.powers import Door


class Briefing:
    def __init__(self, handshake: Handshake, key: str, parcels: Iterable[str] = ()) -> None:
        self._handshake, self._key = handshake, key
        self._serial = self._confirmed = 0
        self._roster: Roster | None = None
        self._room: Room | None = None
        self._door: Door | None = None
        self._warrant: Warrant | None = None
        self._sent, self._due = set(parcels), list[str]()

    async def news(self, host: Host, member: Member) -> list[ToGuest]:
        latest, confirmed, news = host.succession.latest, host.succession.confirmed, list[ToGuest]()
        if self._serial < latest.serial:
            sight = host.published.sight(member.id)
            news.append(
                Update(
                    latest.serial,
                    None if self._room == sight.room else sight.room,
                    sight.match,
                    {who: host.written(view) for who, view in sight.views.items()},
                    host.history,
                    latest.applied,
                    None if self._roster == host.roster else host.roster,
                    await self._credentials(host, member),
                    host.recovery.progress,
                    host.missing,
                )
            )
            self._serial, self._room, self._roster = latest.serial, sight.room, host.roster
            self._sent &= sight.live_parcels
            self._due = [id for id in dict.fromkeys(sight.parcels) if id not in self._sent]
        door = host.admission.door if member.id in (host.roster.host, host.published.room.leader) else None
        if door and door != self._door:
            news.append(door)
        self._door = door
        news += self._parcels(host)
        if confirmed and self._confirmed != (number := confirmed.applied.get(member.id, 0)):
            news.append(Confirmed(number))
            self._confirmed = number
        return news

    def _parcels(self, host: Host) -> list[Parcel]:
        """A few at a time, so that the next update does not queue behind a whole album."""
        texts, size = list[str](), 0
        while self._due and size < MAX_PACKET:
            if text := host.published.parcels.get(id := self._due.pop(0)):
                self._sent.add(id)
                texts.append(text)
                size += len(text)
        return list(map(Parcel, texts))

    async def _credentials(self, host: Host, member: Member) -> Credentials | None:
        latest, handshake = host.succession.latest, self._handshake
        term = latest.warrant_term(member.device)
        if term is None:
            return None
        if self._warrant is None or self._warrant.term != term:
            self._warrant = await host.claim.warrant(handshake.crypto, handshake.invitation, self._key, term)
        return Credentials(
            self._warrant, host.admission.password, host.admission.typed_password, term < latest.term
        )
