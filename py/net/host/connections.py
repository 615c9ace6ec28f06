"""The host's end of every session: handshakes, rate limits, and each member's updates."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count

from base import codec
from base.env import Env
from base.errors import Malformed
from net.host.host import Host
from net.limits import MAX_HOST_MESSAGE, Allowance
from net.messages import (
    Confirmed,
    Denial,
    Denied,
    Estate,
    Hello,
    Holding,
    Join,
    Move,
    Rejected,
    Side,
    Signal,
    StepOut,
    ToGuest,
    ToHost,
    Update,
)
from net.refusals import TableRefusal
from net.roster import Member, Roster
from net.secure.crypto import device_id
from net.secure.handshake import Answer, Greeting, Handshake, Knock
from net.secure.host_claim import Warrant
from net.secure.session import Packet, Session, session_id
from net.secure.stream import CHUNK

_MAX_STRANGERS = 40
_FORGET_STRANGERS_AFTER = 30.0
_ANSWER_AGAIN_AFTER = 0.4


def _allowances() -> dict[type, Allowance]:
    return {
        Move: Allowance(burst=40, per_second=5),
        Side: Allowance(burst=20, per_second=2),
        Signal: Allowance(burst=300, per_second=20),
        Holding: Allowance(burst=500, per_second=100),
        object: Allowance(burst=10, per_second=1),
    }


@dataclass
class _Briefed:
    """What one member has been told so far."""

    serial: int = 0
    roster: Roster | None = None
    confirmed: int = 0
    warrant: Warrant | None = None


@dataclass
class _Line:
    """`key` and `device` are known once the guest has signed the greeting."""

    order: int
    pair: Session
    greeting: Greeting
    answer: Packet
    answered_at: float
    key: str = ""
    device: str = ""
    joined: bool = False
    briefed: _Briefed = field(default_factory=_Briefed)
    allowances: dict[type, Allowance] = field(default_factory=_allowances)

    def send(self, message: ToGuest) -> None:
        self.pair.stream.write(codec.dumps(ToGuest, message).encode(), compress=isinstance(message, Update))
        self.pair.broken |= self.pair.stream.backlog > MAX_HOST_MESSAGE


class Connections:
    """The host's own screen is a guest too, whose messages wait in `own_letters` instead of being sealed."""

    def __init__(self, handshake: Handshake, host: Host) -> None:
        self.host = host
        self.own_letters: list[ToGuest] = []
        self._handshake = handshake
        self._own_device = device_id(handshake.crypto.public_key)
        self._own_briefed = _Briefed()
        self._lines: dict[bytes, _Line] = {}
        self._by_device: dict[str, _Line] = {}
        self._order = count()
        self._knocks = Allowance(burst=40, per_second=8)

    async def answer(self, address: str, knock: Knock, way: str, now: float) -> Packet | None:
        for line in self._lines.values():
            if line.greeting.guest_offer == knock.offer:
                if line.device or now - line.answered_at < _ANSWER_AGAIN_AFTER:
                    return None
                line.answered_at = now
                return line.answer
        if not self._knocks.take(now):
            return None
        handshake, reign, offer = self._handshake, self.host.reign, await self._handshake.crypto.offer()
        greeting = Greeting(handshake.invitation.table, address, knock.offer, handshake.address, offer.public)
        pair = await greeting.pair(offer, way, now, hosting=True)
        signature = await handshake.crypto.sign(greeting.answer(reign))
        answer = await handshake.write(address, Answer(knock.offer, offer.public, reign, signature))
        self._lines[pair.id] = _Line(next(self._order), pair, greeting, answer, now)
        return answer

    def has_session(self, packet: bytes) -> bool:
        return session_id(packet) in self._lines

    async def receive(self, packet: bytes, way: str, env: Env) -> None:
        line = self._lines[session_id(packet)]
        for text in await line.pair.open(packet, way, env.now):
            try:
                await self._read(line, codec.loads(ToHost, text), env)
            except Malformed:
                line.allowances[object].take(env.now)

    async def _read(self, line: _Line, message: ToHost, env: Env) -> None:
        if not line.allowances.get(type(message), line.allowances[object]).take(env.now):
            if isinstance(message, Move):
                line.send(Rejected(message.number, TableRefusal.TOO_FAST))
        elif isinstance(message, Hello):
            await self._identify(line, message)
        elif isinstance(message, StepOut):
            line.pair.broken = True
        elif self._by_device.get(line.device) is line and (line.joined or isinstance(message, Join)):
            self.host.receive(line.device, line.pair.address, message, env)
            if isinstance(message, Join):
                line.joined = True
                if self.host.roster.owner(line.device):
                    self.host.republish()

    async def _identify(self, line: _Line, hello: Hello) -> None:
        signed = line.greeting.statement("hello")
        if line.device or not await self._handshake.crypto.verify(hello.key, signed, hello.signature):
            return
        line.key, line.device = hello.key, device_id(hello.key)
        other = self._by_device.get(line.device)
        if line.device == self._own_device:
            line.send(Denied("replaced"))
        elif other is None or other.order < line.order:
            self._by_device[line.device] = line
            if other and other.pair.address != line.pair.address:
                other.send(Denied("replaced"))
            elif other:
                del self._lines[other.pair.id]

    def hears_anyone(self, now: float) -> bool:
        return any(line.joined and not line.pair.is_quiet(now) for line in self._by_device.values())

    def take_attendance(self, now: float) -> None:
        host = self.host
        for member in host.roster.members:
            if member.device == self._own_device:
                host.set_link(member, "direct")
            else:
                line = self._line_of(member)
                host.set_link(member, line.pair.link(now) if line else "away")
        for device in list(host.door.applicants):
            line = self._by_device.get(device)
            if line is None or line.pair.link(now) == "away":
                del host.door.applicants[device]
        self._forget_strangers(now)

    def _line_of(self, member: Member) -> _Line | None:
        line = self._by_device.get(member.device)
        return line if line and line.joined and line.pair.address == member.address else None

    def _forget_strangers(self, now: float) -> None:
        seated = {line.order for line in map(self._line_of, self.host.roster.members) if line}
        strangers = [line for line in self._lines.values() if line.order not in seated]
        strangers.sort(key=lambda line: (line.device in self.host.door.applicants, line.pair.heard_at))
        for place, line in enumerate(strangers):
            if len(strangers) - place > _MAX_STRANGERS or now - line.pair.heard_at > _FORGET_STRANGERS_AFTER:
                del self._lines[line.pair.id]
                if self._by_device.get(line.device) is line:
                    del self._by_device[line.device]

    async def brief(self) -> None:
        """Give each member who is here what they have not been told."""
        for member in self.host.roster.members:
            if member.device == self._own_device:
                self.own_letters += await self._news(member, self._own_briefed, "")
            elif member.present and (line := self._line_of(member)) and line.pair.stream.backlog < CHUNK:
                for message in await self._news(member, line.briefed, line.key):
                    line.send(message)
        letters, self.host.letters = self.host.letters, []
        for device, message in letters:
            if device == self._own_device:
                self.own_letters.append(message)
            elif line := self._by_device.get(device):
                line.send(message)

    async def _news(self, member: Member, briefed: _Briefed, key: str) -> list[ToGuest]:
        host, news = self.host, list[ToGuest]()
        latest, confirmed = host.succession.latest, host.succession.confirmed
        if briefed.serial < latest.serial:
            estate = None
            if member.device in latest.warranted:
                if briefed.warrant is None or briefed.warrant.term != latest.term:
                    handshake = self._handshake
                    briefed.warrant = await host.reign.warrant(
                        handshake.crypto, handshake.invitation, key, latest.term
                    )
                estate = Estate(briefed.warrant, host.door.password)
            roster = None if briefed.roster == host.roster else host.roster
            news.append(
                Update(
                    latest.serial,
                    host.authority.evening,
                    host.views[member.id],
                    latest.applied,
                    roster,
                    estate,
                )
            )
            briefed.serial, briefed.roster = latest.serial, host.roster
        if confirmed and briefed.confirmed != (number := confirmed.applied.get(member.id, 0)):
            news.append(Confirmed(number))
            briefed.confirmed = number
        return news

    def dismiss(self, reason: Denial) -> None:
        for line in self._by_device.values():
            line.send(Denied(reason))

    async def packets(self, now: float, linked: Collection[str]) -> list[Packet]:
        pairs = [line.pair for line in self._lines.values() if line.device]
        due = [await pair.packet(now, linked=pair.address in linked) for pair in pairs]
        return [packet for packet in due if packet]
