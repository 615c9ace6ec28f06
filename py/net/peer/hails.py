"""What a page says and hears outside its sessions: knocks, answers, notices, and other versions."""

from typing import assert_never

from net.guest.connector import Connector
from net.guest.guest import Guest
from net.guest.liveness import Liveness
from net.peer import role as roles
from net.peer.role import Following, Leading, Role
from net.secure.handshake import Answer, Closure, Departure, Foreign, Handshake, Knock
from net.secure.notices import Notices
from net.secure.packet import Packet, Ways
from net.secure.post import Outgoing
from net.wire.limits import Allowance


class Hails:
    def __init__(self, handshake: Handshake, guest: Guest, liveness: Liveness) -> None:
        self.notices = Notices(handshake)
        self.connector = Connector(handshake)
        self._handshake, self._guest, self._liveness = handshake, guest, liveness
        self._foreign_replies = Allowance(burst=5, per_second=0.1)

    async def hear(self, packet: bytes, relay: str, role: Role, now: float) -> Outgoing | Following | None:
        """A reply to send, or a host to follow from now on. Raises Malformed."""
        address, hail = await self._handshake.read(packet)
        if address == self._handshake.address:
            return None
        match hail:
            case Foreign(is_knock=is_knock):
                if not is_knock:
                    self._liveness.hear_foreign_host(hail, now)
                elif isinstance(role, Leading) and self._foreign_replies.take(now):
                    return Outgoing(Packet(address, await self._handshake.write(None), relay))
            case Knock():
                return await self._hear_knock(address, hail, relay, role, now)
            case Answer():
                return await self._hear_answer(address, hail, relay, role, now)
            case Closure() | Departure():
                await self.notices.hear(hail, now)
            case _:
                assert_never(hail)
        return None

    async def knocks(self, role: Role, ways: Ways, now: float) -> list[Outgoing]:
        rank = role.host.claim.rank if isinstance(role, Leading) else None
        knocks = await self.connector.knocks(ways, rank, now, connected=roles.hears_host(role, now))
        return [Outgoing(knock) for knock in knocks]

    def say_table_is_closed(self, role: Role, now: float) -> bool:
        believed = (roles.believes(role, self._guest, each, now) for each in self.notices.closures)
        return self._liveness.is_unanswered and any(believed)

    async def _hear_knock(
        self, address: str, knock: Knock, relay: str, role: Role, now: float
    ) -> Outgoing | None:
        """A host answers guests, and rivals who should give way. Any other host is knocked back at."""
        if isinstance(role, Leading) and (
            knock.rank is None or knock.rank <= role.host.claim.rank or roles.defies(role.host, knock.rank)
        ):
            answer = await role.connections.answer(address, knock, relay, now)
            return Outgoing(Packet(address, answer, relay), for_guest=knock.rank is None) if answer else None
        is_own_host = isinstance(role, Following) and role.session.address == address
        if knock.rank and not (is_own_host and roles.hears_host(role, now)):
            self.connector.prompt(relay)
        return None

    async def _hear_answer(
        self, address: str, answer: Answer, relay: str, role: Role, now: float
    ) -> Following | None:
        connector, stranded = self.connector, self._liveness.is_stranded
        wanted = connector.expects(answer) and roles.would_follow(
            role, self._guest, address, answer, now, is_second=connector.is_answered, stranded=stranded
        )
        session = await connector.connect(address, answer, relay, now) if wanted else None
        return Following(session, answer.claim) if session else None
