"""The host's end of every session: handshakes, requests to join, and each member's updates.

The host's own screen is a guest too. Calls return the messages for it, which need no sealing.
"""

from collections.abc import Collection, Iterable
from itertools import count
from typing import assert_never

from base import codec
from base.env import Env
from base.errors import Malformed
from net.host import copies
from net.host.briefing import Briefing
from net.host.connection import Connection
from net.host.host import Addressed, Host
from net.secure.crypto import device_id
from net.secure.handshake import Answer, Greeting, Handshake, Knock
from net.secure.session import Session, session_id
from net.secure.stream import CHUNK
from net.table import commands
from net.table.events import Asked
from net.table.refusals import TableRefusal
from net.table.roster import Member
from net.wire.limits import Allowance
from net.wire.messages import (
    AskCopy,
    Copy,
    Denial,
    Denied,
    FromMember,
    Hello,
    Join,
    Move,
    Rejected,
    StepOut,
    ToGuest,
    ToHost,
)

_MAX_STRANGERS = 40
_FORGET_STRANGERS_AFTER = 30.0
_ANSWER_AGAIN_AFTER = 1.0
_MAY_CHANGE = ("locked", "full", "too_many_guesses", "awaiting_approval")

Own = list[ToGuest | Asked]


class Connections:
    def __init__(self, handshake: Handshake, host: Host) -> None:
        self.host = host
        self._handshake = handshake
        self._own_briefing = Briefing(handshake, handshake.crypto.public_key)
        self._by_session: dict[bytes, Connection] = {}
        self._by_device: dict[str, Connection] = {}
        self._order = count()
        self._knocks = Allowance(burst=40, per_second=8)

    @property
    def sessions(self) -> list[Session]:
        return [each.session for each in self._by_session.values() if each.device]

    async def answer(self, address: str, knock: Knock, relay: str, now: float) -> bytes | None:
        for known in self._by_session.values():
            if known.greeting.guest_offer == knock.offer:
                if known.device or now - known.answered_at < _ANSWER_AGAIN_AFTER:
                    return None
                known.answered_at = known.session.heard_at = now
                return known.answer
        if not self._knocks.take(now):
            return None
        handshake, claim, offer = self._handshake, self.host.claim, await self._handshake.crypto.offer()
        greeting = Greeting(handshake.invitation.table, address, knock.offer, handshake.address, offer.public)
        session = await greeting.session(offer, relay, now, hosting=True)
        signature = await handshake.crypto.sign(greeting.answer(claim))
        answer = await handshake.write(Answer(knock.offer, offer.public, claim, signature))
        self._by_session[session.id] = Connection(next(self._order), session, greeting, answer, now)
        return answer

    async def receive(self, packet: bytes, way: str, env: Env) -> Own:
        connection, own = self._by_session.get(session_id(packet)), Own()
        if connection:
            for text in await connection.session.open(packet, way, env.now):
                try:
                    own += await self._read(connection, codec.loads(ToHost, text), env)
                except Malformed:
                    connection.allows(object, env.now)
        return own

    def tell(self, message: ToHost, env: Env) -> Own:
        """From the host's own screen."""
        host = self.host
        if isinstance(message, Join):
            if message.position:
                host.recovery.hear(host.device, message.position, env.now)
            host.admission.join(host.device, self._handshake.address, message, host.standing, env)
            host.welcome(message.position)
        elif isinstance(message, FromMember) and (me := host.roster.owner(host.device)):
            return self._deliver(host.receive(me, message, env))
        return []

    def obey(self, command: commands.HostCommand, env: Env) -> Own:
        """Raises Refused."""
        return self._deliver(self.host.obey(command, env))

    async def settle(self, departed: Collection[tuple[str, str]], env: Env) -> Own:
        """Bring the table up to date, and tell each member who is here what they have not been told."""
        host, own = self.host, Own()
        self._take_attendance(env.now)
        host.catch_up(env)
        for connection in self._by_device.values():
            if connection.request and connection.session.link(env.now) != "away":
                self._consider(connection, connection.request, env)
        self._take_attendance(env.now)
        host.admission.free_seats(departed)
        replies = host.settle(env)
        for member in host.roster.members:
            if member.device == host.device:
                own += await self._own_briefing.news(host, member)
            elif member.present and (theirs := self._connection_of(member)) and theirs.briefing:
                for message in await theirs.briefing.news(host, member) if _has_room(theirs) else ():
                    theirs.send(message)
        self._forget_strangers(env.now)
        return own + self._deliver(replies)

    def hears_anyone(self, now: float) -> bool:
        return any(each.briefing and not each.session.is_quiet(now) for each in self._by_device.values())

    def dismiss(self, reason: Denial) -> list[Session]:
        """The sessions, which still have to carry that last word."""
        for connection in self._by_device.values():
            connection.send(Denied(reason))
        return self.sessions

    async def _read(self, connection: Connection, message: ToHost, env: Env) -> Own:
        host, device = self.host, connection.device
        if not connection.allows(type(message), env.now):
            if isinstance(message, Move):
                connection.send(Rejected(message.number, TableRefusal.TOO_FAST))
            return []
        if not isinstance(message, Hello) and self._by_device.get(device) is not connection:
            return []
        match message:
            case Hello():
                await self._identify(connection, message)
            case StepOut():
                connection.session.broken = True
            case Join(position=position):
                connection.request, connection.denial, connection.briefing = message, None, None
                if position and host.compare(device, position, env.now):
                    connection.send(AskCopy())
            case Copy():
                host.recovery.offer(
                    device, await copies.checked(message, connection.key, host, self._handshake)
                )
            case _ if isinstance(message, FromMember):
                if (connection.briefing or connection.request) and (member := host.roster.owner(device)):
                    return self._deliver(host.receive(member, message, env))
            case _:
                assert_never(message)
        return []

    async def _identify(self, connection: Connection, hello: Hello) -> None:
        signed = connection.greeting.statement("hello")
        if connection.device or not await self._handshake.crypto.verify(hello.key, signed, hello.signature):
            return
        connection.key, connection.device = hello.key, device_id(hello.key)
        other = self._by_device.get(connection.device)
        if connection.device == self.host.device:
            connection.send(Denied("replaced"))
        elif other is None or other.order < connection.order:
            self._by_device[connection.device] = connection
            if other and other.session.address != connection.session.address:
                other.send(Denied("replaced"))
            elif other:
                del self._by_session[other.session.id]

    def _consider(self, connection: Connection, join: Join, env: Env) -> None:
        """A request that may yet be granted is tried again and again, so its sender need not repeat it."""
        host, device = self.host, connection.device
        if device not in host.roster.banned and host.recovery.keeps_waiting(device, env.now):
            return
        denial = host.admission.join(device, connection.session.address, join, host.standing, env)
        if denial is None:
            connection.briefing = Briefing(self._handshake, connection.key, join.parcels)
            host.welcome(join.position)
        elif denial != connection.denial:
            connection.send(Denied(denial))
        connection.request, connection.denial = join if denial in _MAY_CHANGE else None, denial

    def _deliver(self, replies: Iterable[Addressed]) -> Own:
        own = Own()
        for device, message in replies:
            if device == self.host.device or isinstance(message, Asked):
                own.append(message)
            elif connection := self._by_device.get(device):
                connection.send(message)
                if isinstance(message, Denied):
                    connection.request = None
        return own

    def _take_attendance(self, now: float) -> None:
        admission = self.host.admission
        for member in admission.roster.members:
            if member.device == self.host.device:
                admission.set_link(member, "direct")
            else:
                connection = self._connection_of(member)
                admission.set_link(member, connection.session.link(now) if connection else "away")
        for device in list(admission.applicants):
            connection = self._by_device.get(device)
            if connection is None or connection.session.link(now) == "away":
                del admission.applicants[device]

    def _connection_of(self, member: Member) -> Connection | None:
        found = self._by_device.get(member.device)
        return found if found and found.briefing and found.session.address == member.address else None

    def _forget_strangers(self, now: float) -> None:
        seated = set(map(self._connection_of, self.host.roster.members))
        strangers = [each for each in self._by_session.values() if each not in seated]
        strangers.sort(
            key=lambda each: (each.device in self.host.admission.applicants, each.session.heard_at)
        )
        for place, each in enumerate(strangers):
            if (
                len(strangers) - place > _MAX_STRANGERS
                or now - each.session.heard_at > _FORGET_STRANGERS_AFTER
            ):
                del self._by_session[each.session.id]
                if self._by_device.get(each.device) is each:
                    del self._by_device[each.device]


def _has_room(connection: Connection) -> bool:
    """A member who is slow to take updates gets only the latest."""
    return connection.session.stream.backlog < CHUNK
