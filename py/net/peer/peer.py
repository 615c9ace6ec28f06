"""One page at one table: always a guest, and sometimes the host as well.

Feed it packets and commands, one call at a time, then call `advance`; and call that a few times a second.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import assert_never

from base import codec
from base.env import Env
from base.errors import Malformed, Refused
from base.game import Games, Refusal, require
from engine.room.parcels import Parcels
from net.finding.invitation import Invitation
from net.guest import connector
from net.guest.guest import Guest
from net.guest.liveness import Liveness
from net.host import opening
from net.host.autosave import Autosave
from net.host.connections import Connections
from net.host.host import Host
from net.peer import role as roles
from net.peer.farewell import Farewell
from net.peer.hails import Hails
from net.peer.role import Finished, Following, Leading, Role, Seeking
from net.secure.crypto import device_id
from net.secure.handshake import Closure, Departure, Handshake
from net.secure.host_claim import HostClaim
from net.secure.packet import DIRECT, GUESTS, HAIL, Packet, Ways, unbundle
from net.secure.post import Post
from net.secure.session import session_id
from net.table import commands
from net.table.events import FINAL, Asked, Event, Snapshot, Status
from net.table.refusals import TableRefusal
from net.table.saves import Saved
from net.wire.limits import MAX_PACKET
from net.wire.messages import Denied, Holding, Join, Leave, Promote, Rejected, StepOut, ToGuest, ToHost
from net.wire.powers import Power, SetPassword

__all__ = ["DIRECT", "Handshake", "Output", "Packet", "Peer", "Ways", "topics_for"]


@dataclass
class Output:
    """Store `saved` and `parcels` before sending anything: the packets say that we hold it."""

    saved: Saved | None = None
    parcels: Parcels | None = None  # all that are to be stored, if that has changed
    packets: list[Packet] = field(default_factory=list)
    snapshot: Snapshot | None = None
    events: list[Event] = field(default_factory=list)
    in_doubt: bool = False  # something that was due has not come, so the sockets want checking
    is_calm: bool = False  # `advance` can wait for half a second, unless something comes
    is_done: bool = False  # nothing more will be sent


def topics_for(invitation: Invitation, address: str) -> frozenset[str]:
    """Those that a guest listens on."""
    return frozenset(map(invitation.topic, (None, address, GUESTS)))


class Peer:
    def __init__(
        self, games: Games, handshake: Handshake, join: Join, saved: Saved, parcels: Parcels, now: float
    ) -> None:
        """Raises Malformed if `saved` is not a save of these games and this device."""
        self._games, self._handshake = games, handshake
        self._guest = Guest(games, device_id(handshake.crypto.public_key), join, saved.seat, parcels, now)
        self._stored = parcels
        self._role: Role = Seeking()
        self._guests_topics = topics_for(handshake.invitation, handshake.address)
        self._hosts_topics = self._guests_topics - {handshake.invitation.topic(GUESTS)}
        self._liveness = Liveness(handshake.version, now)
        self._hails = Hails(handshake, self._guest, self._liveness)
        self._post = Post()
        self._farewell = Farewell(handshake)
        self._autosave = Autosave(saved)
        self._to_own_host: list[ToHost] = []
        self._output = Output()
        self._snapshot: Snapshot | None = None
        if saved.closed:
            self._become(Finished("closed", now, saved.closure), now)
        elif saved.hosted:
            self._lead(opening.resume(games, saved.hosted, parcels, now), now)

    @property
    def topics(self) -> frozenset[str]:
        """Those to listen on. A host has no use for the echo of its own bundles."""
        return self._hosts_topics if self._host else self._guests_topics

    async def found(self, game: str, password: str, env: Env) -> None:
        """Become the first host of a new table."""
        join = self._guest.join
        self._lead(await opening.found(self._games, game, join, password, self._handshake, env), env.now)

    async def receive(self, data: bytes, way: str, env: Env) -> None:
        """Whatever is forged, replayed, oversized or unreadable is dropped."""
        self._keep_time(env.now)
        for packet in unbundle(data) if len(data) <= MAX_PACKET else ():
            with suppress(Malformed):
                await self._receive(packet, way, env)

    async def obey(self, command: commands.Command, env: Env) -> None:
        """A refusal comes back as a `Rejected` event."""
        self._keep_time(env.now)
        try:
            if not isinstance(self._role, Finished):
                await self._obey(command, env)
        except Refused as refusal:
            self._output.events.append(Rejected(0, refusal.reason))

    async def advance(self, env: Env, ways: Ways) -> Output:
        now = env.now
        self._liveness.online = bool(ways.up)
        self._keep_time(now)
        if self._hails.say_table_is_closed(self._role, now):
            self._finish("closed", now)
        elif (host := self._host) and host.is_closed:
            closure = await self._hails.notices.closure(host.claim, host.recovery.progress.era)
            self._finish("closed", now, closure)
        role = self._role
        if isinstance(role, Leading):
            await self._run_table(role.connections, env)
        if not isinstance(role, Finished):
            heard_at = role.session.heard_at if isinstance(role, Following) else now
            if join := self._guest.tick(now, None if roles.link(role, now) == "away" else heard_at):
                self._send(join)
            self._post.add(await self._hails.knocks(role, ways, now), now)

        output, self._output, sessions = self._output, Output(), roles.sessions(role)
        output.packets = await self._post.collect([*sessions, *self._farewell.sessions(now)], ways, now)
        output.in_doubt = any(session.is_in_doubt(now) for session in sessions)
        if isinstance(role, Finished):
            output.packets += await self._farewell.notices(role, ways, now)
            output.is_done = self._farewell.is_over(role, now)
        else:
            output.saved = self._autosave.due(self._guest.seat, self._host, now)
            is_timing = self._host is not None and self._host.authority.standing.time_left is not None
            is_quiet = self._guest.admitted and self._post.is_empty and not is_timing
            output.is_calm = is_quiet and bool(sessions) and all(session.is_calm for session in sessions)
        if self._guest.parcels is not self._stored:
            output.parcels = self._stored = self._guest.parcels
        output.snapshot = self._new_snapshot(now)
        return output

    # Changes of role.

    def _become(self, role: Role, now: float) -> None:
        if self._host and isinstance(role, Following):
            self._guest.step_down(self._host.keeping_views())
        self._farewell.add(roles.change(self._role, role), now)
        self._role, self._to_own_host = role, []
        if isinstance(role, Following | Leading):
            self._liveness.forget_foreign_host()
            self._send(self._guest.ask(now))
        if isinstance(role, Seeking | Leading):
            self._hails.connector.prompt()

    def _lead(self, host: Host, now: float) -> None:
        self._become(Leading(Connections(self._handshake, host)), now)

    def _take_over(self, env: Env, passed: Promote | None = None) -> None:
        guest, games = self._guest, self._games
        if (seat := guest.seat) and (seen := guest.seen) and (credentials := guest.credentials):
            passed = passed or opening.rebuilt(games, seat, seen, guest.clocks_ran, env)
            self._lead(
                opening.take_over(games, seat, seen, credentials, passed, guest.parcels, env.now), env.now
            )

    def _finish(self, status: Status, now: float, notice: Closure | Departure | None = None) -> None:
        """For good, and without the seat."""
        closed = status == "closed" and self._guest.seat is not None
        self._output.saved = Saved(closed=closed, closure=notice if isinstance(notice, Closure) else None)
        self._guest.forget_seat()
        self._become(Finished(status, now, notice), now)

    # Commands.

    async def _obey(self, command: commands.Command, env: Env) -> None:
        role, guest, now = self._role, self._guest, env.now
        match command:
            case commands.Play():
                if roles.link(role, now) == "away":
                    raise Refused(TableRefusal.HOST_AWAY)
                self._send(guest.play(command))
            case commands.TryPassword(password):
                guest.join = replace(guest.join, password=await self._handshake.stretch(password))
                guest.denial = None
                self._send(guest.ask(now))
            case commands.TakeOver():
                if not self._may_take_over(now):
                    raise Refused(TableRefusal.HOST_IS_BACK)
                self._take_over(env)
            case SetPassword(typed, None) if typed:
                await self._obey(SetPassword(typed, await self._handshake.stretch(typed)), env)
            case Leave():
                if not isinstance(role, Leading):
                    me = guest.seen.roster.find(guest.seen.me) if guest.seen else None
                    self._send(command)
                    self._finish("left", now, await self._hails.notices.departure(me.ticket) if me else None)
            case StepOut():
                if isinstance(role, Leading):
                    await self._run_table(role.connections, env)  # so that the last move is in the save
                self._send(command)
                self._output.saved = self._autosave.due(guest.seat, self._host, now)
                self._become(Finished("left", now), now)
            case _ if isinstance(command, Power) and not self._host and guest.seen and guest.seen.leads:
                require(roles.link(role, now) != "away", TableRefusal.HOST_AWAY)
                self._send(command)
            case _ if isinstance(command, commands.HostCommand):
                connections = self._connections()
                self._hear_host(connections.obey(command, env), connections.host.claim, env)
            case _ if isinstance(command, commands.Request):
                self._send(command)
            case _:
                assert_never(command)

    def _connections(self) -> Connections:
        if not isinstance(self._role, Leading):
            raise Refused(Refusal.NOT_HOST)
        return self._role.connections

    def _may_take_over(self, now: float) -> bool:
        return roles.link(self._role, now) == "away" and self._liveness.allows_takeover(self._guest)

    # Packets.

    async def _receive(self, packet: bytes, way: str, env: Env) -> None:
        role = self._role
        if packet.startswith(HAIL):
            outcome = None if way == DIRECT else await self._hails.hear(packet, way, role, env.now)
            if isinstance(outcome, Following):
                self._become(outcome, env.now)
            elif outcome:
                self._post.add([outcome], env.now)
        elif isinstance(role, Following) and session_id(packet) == role.session.id:
            for text in await role.session.open(packet, way, env.now):
                with suppress(Malformed):
                    if self._role is role:
                        self._hear_host([codec.loads(ToGuest, text)], role.claim, env)
        elif isinstance(role, Leading):
            self._hear_host(await role.connections.receive(packet, way, env), role.host.claim, env)
        else:
            await self._farewell.receive(packet, way, env.now)

    # Between the guest and its host, wherever that is.

    @property
    def _host(self) -> Host | None:
        return self._role.host if isinstance(self._role, Leading) else None

    def _send(self, message: ToHost) -> None:
        if isinstance(self._role, Following):
            connector.send(self._role.session, message)
        elif isinstance(self._role, Leading):
            self._to_own_host.append(message)

    def _hear_host(self, messages: Iterable[ToGuest | Asked], claim: HostClaim, env: Env) -> None:
        for message in messages:
            match message:
                case Denied("moved"):
                    self._become(Seeking(), env.now)
                case Denied("replaced"):
                    self._become(Finished("replaced", env.now), env.now)  # the seat is now another tab's
                case Denied(reason) if reason in FINAL:
                    self._finish(reason, env.now)
                case Promote():
                    if self._guest.is_heir:
                        self._take_over(env, message)
                case _:
                    replies, events = self._guest.receive(message, claim, env.now)
                    self._output.events += events
                    for reply in replies:
                        self._send(reply)

    async def _run_table(self, connections: Connections, env: Env) -> None:
        while True:
            said, self._to_own_host = self._to_own_host, []
            own = [reply for message in said for reply in connections.tell(message, env)]
            own += await connections.settle(self._hails.notices.departed, env)
            self._hear_host(own, connections.host.claim, env)
            self._guest.hold(connections.host.published.parcels)
            if all(isinstance(message, Holding) for message in self._to_own_host):
                return

    # What the outside is told.

    def _keep_time(self, now: float) -> None:
        liveness, role = self._liveness, self._role
        liveness.keep_time(now)
        if isinstance(role, Following):
            liveness.hear_host(role.session.heard_at)
        elif isinstance(role, Leading):
            host = role.host
            if host.roster.is_majority(host.roster.present):
                liveness.hear_host(now)
            lost_its_guests = len(host.roster.members) > 1 and not role.connections.hears_anyone(now)
            host.keep_time(now, cut_off=lost_its_guests and not liveness.online)

    def _new_snapshot(self, now: float) -> Snapshot | None:
        guest, role, last = self._guest, self._role, self._snapshot
        link = roles.link(role, now)
        status = self._liveness.status(guest, now, hears_host=link != "away")
        self._snapshot = Snapshot(
            status=role.status if isinstance(role, Finished) else status,
            seen=guest.seen,
            hosting=role.host.overview() if isinstance(role, Leading) else None,
            door=guest.door,
            link=link,
            online=not self._liveness.unreachable,
            has_warrant=guest.credentials is not None,
            is_heir=guest.is_heir,
            may_take_over=not isinstance(role, Finished) and self._may_take_over(now),
            clocks_ran=None if status == "seated" else guest.clocks_ran,
            keeps=guest.keeps,
            in_reserve=guest.credentials is not None and guest.credentials.reserve,
            session=role.session.id.hex() if isinstance(role, Following) else "",
        )
        return None if self._snapshot == last else self._snapshot
