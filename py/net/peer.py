"""One page at one table: always a guest, and sometimes the host as well.

Feed it packets and commands, one call at a time, then call `advance`; and call that a few times a second.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace

from base import codec
from base.authority import Authority
from base.env import Env
from base.errors import Malformed, Refused
from base.game import Games, Refusal
from net import commands
from net.events import FINAL, Event, Snapshot
from net.guest.connector import Connector
from net.guest.guest import Guest
from net.guest.liveness import Liveness
from net.host.admission import new_member_id
from net.host.autosave import Autosave
from net.host.connections import Connections
from net.host.host import Host
from net.limits import MAX_PACKET, TAKEOVER_AFTER, Allowance
from net.messages import Denial, Denied, Join, Leave, Rejected, StepOut, ToGuest
from net.refusals import TableRefusal
from net.roster import Member, Roster
from net.saves import Hosted, Saved
from net.secure.crypto import device_id
from net.secure.handshake import HAIL, Answer, Foreign, Handshake, Knock
from net.secure.host_claim import HostClaim
from net.secure.session import Link, Packet, session_id

_RETURN_TO_OLD_HOST_AFTER = 30.0
_SAY_FAREWELL_FOR = 2.5


@dataclass
class Output:
    """Store `saved`, if there is one, before sending anything: the packets promise that it is stored."""

    saved: Saved | None = None
    packets: list[Packet] = field(default_factory=list)
    snapshot: Snapshot | None = None
    events: list[Event] = field(default_factory=list)


class Peer:
    def __init__(self, games: Games, handshake: Handshake, join: Join, saved: Saved, now: float) -> None:
        """Raises Malformed if `saved` is not a save of these games and this device."""
        self._games, self._handshake = games, handshake
        self._device = device_id(handshake.crypto.public_key)
        self._guest = Guest(games, self._device, join, saved.seat, now)
        self._connector = Connector(handshake)
        self._board: Connections | None = None
        self._abdicated: Connections | None = None
        self._packets: list[Packet] = []
        self._snapshot: Snapshot | None = None
        self._autosave = Autosave(saved)
        self._liveness = Liveness(handshake.version, now)
        self._foreign_replies = Allowance(burst=5, per_second=1)
        self._abdicated_at = now
        if saved.hosted:
            self._host(saved.hosted, Authority.load(games, saved.hosted.game), now)

    async def found(self, game: str, password: str, env: Env) -> None:
        """Become the first host of a new table."""
        me = Member(new_member_id(env), self._guest.join.name, self._device, self._handshake.address)
        digest = await self._digest(password) if password else None
        roster = Roster((me,), me.id, private=digest is not None)
        authority = Authority.start(self._games, game)
        table = Hosted(HostClaim(self._handshake.crypto.public_key), roster, authority.save(), digest, {})
        self._host(table, authority, env.now)

    def wake(self) -> None:
        """A relay has come up, so someone new may be within reach."""
        if self._board or self._liveness.waited > 0:
            self._connector.prompt()

    async def receive(self, packet: bytes, way: str, env: Env) -> None:
        """Whatever is forged, replayed, oversized or unreadable is dropped."""
        if len(packet) > MAX_PACKET or self._guest.denial in FINAL:
            return
        self._keep_time(env.now)
        pair, reign = self._connector.pair, self._connector.reign
        with suppress(Malformed):
            if packet.startswith(HAIL):
                await self._hear(*await self._handshake.read(packet), way, env.now)
            elif self._board and self._board.has_session(packet):
                await self._board.receive(packet, way, env)
            elif pair and reign and session_id(packet) == pair.id:
                for text in await pair.open(packet, way, env.now):
                    with suppress(Malformed):
                        self._from_host(codec.loads(ToGuest, text), reign, env.now)

    async def obey(self, command: commands.Command, env: Env) -> None:
        """A refusal comes back as a `Rejected` event."""
        self._keep_time(env.now)
        guest = self._guest
        try:
            match command:
                case commands.Play(action, seen):
                    if self._link(env.now) == "away":
                        raise Refused(TableRefusal.HOST_AWAY)
                    guest.play(action, seen, hosting=self._board is not None)
                case commands.TryPassword(password):
                    guest.join = replace(guest.join, password=await self._digest(password))
                    guest.denial = None
                    guest.ask(env.now)
                case commands.TakeOver():
                    if not self._may_take_over():
                        raise Refused(TableRefusal.HOST_IS_BACK)
                    self._take_over(env)
                case Leave():
                    if self._board is None:
                        guest.letters.append(command)
                        guest.denial, guest.seat, guest.seen = "left", None, None
                case StepOut():
                    guest.letters.append(command)
                    guest.denial = guest.denial if guest.denial in FINAL else "left"
                    if self._board:
                        self._board.dismiss("moved")
                case _ if isinstance(command, commands.HostCommand):
                    if self._board is None:
                        raise Refused(Refusal.NOT_HOST)
                    self._board.host.obey(command, env)
                case _:
                    guest.letters.append(command)
        except Refused as refusal:
            guest.events.append(Rejected(0, refusal.reason))

    async def advance(self, env: Env, *, online: bool, linked: Collection[str]) -> Output:
        """`online`: some relay is up. `linked`: the addresses to which a direct connection is open."""
        now, guest, connector = env.now, self._guest, self._connector
        self._liveness.online = online
        self._keep_time(now)
        guest.tick(now, hears_host=self._link(now) != "away")
        if guest.crowned:
            self._take_over(env)
        if self._board and guest.denial != "left":
            await self._run_table(self._board, env)
        if not self._board:
            letters, guest.letters = guest.letters, []
            for letter in letters:
                connector.send(letter)

        due: list[Packet | None] = [*self._packets]
        if now - self._abdicated_at > _SAY_FAREWELL_FOR:
            self._abdicated = None
        for board in filter(None, (self._board, self._abdicated)):
            due += await board.packets(now, linked)
        if connector.pair:
            due.append(await connector.pair.packet(now, linked=connector.pair.address in linked))
        if online and guest.denial not in FINAL:
            due.append(await connector.knock(now, self._board.host.reign.rank if self._board else None))
        events, guest.events, self._packets = guest.events, [], []
        saved = self._autosave.due(guest.seat, self._board.host if self._board else None, now)
        return Output(saved, list(filter(None, due)), self._new_snapshot(now), events)

    # Hails.

    async def _hear(self, address: str, hail: Knock | Answer | Foreign, way: str, now: float) -> None:
        if address == self._handshake.address:
            return
        board, reply = self._board, None
        if isinstance(hail, Foreign):
            if not hail.is_knock:
                self._liveness.hear_foreign_host(hail, now)
            elif board and self._foreign_replies.take(now):
                reply = await self._handshake.write(address, None)
        elif isinstance(hail, Answer):
            await self._consider(address, hail, way, now)
        elif board and (hail.rank is None or hail.rank <= board.host.reign.rank):
            reply = await board.answer(address, hail, way, now)
        elif hail.rank and not (self._connector.is_connected(now) and self._host_address() == address):
            self._connector.prompt()
        if reply:
            self._packets.append(reply)

    def _host_address(self) -> str | None:
        return self._connector.pair.address if self._connector.pair else None

    async def _consider(self, address: str, answer: Answer, way: str, now: float) -> None:
        wanted = self._connector.would_switch(address, answer, now) and self._would_follow(answer.reign)
        if wanted and await self._connector.connect(address, answer, way, now):
            if self._board:
                self._step_down(self._board, "moved", now)
            self._liveness.forget_foreign_host()
            self._guest.connected(now)

    def _would_follow(self, reign: HostClaim) -> bool:
        if self._board:
            host = self._board.host
            rival = reign.hosts[-1]
            # Any wider suspicion would also catch honest rivals, and leave two tables for good.
            stepped_down = host.reign.continues(reign) and rival in host.succession.holding
            return reign.rank > host.reign.rank and not stepped_down and rival not in host.roster.banned
        seat, seen = self._guest.seat, self._guest.seen
        if seat is None or seen is None:
            return True
        if reign.hosts[-1] in seen.roster.banned:
            return False
        # With the later host gone for good and no right to take over, an earlier host beats a frozen screen.
        stranded = self._liveness.waited > _RETURN_TO_OLD_HOST_AFTER and not self._guest.is_heir
        return reign.rank >= seat.reign.rank or (stranded and seat.reign.continues(reign))

    def _from_host(self, message: ToGuest, reign: HostClaim, now: float) -> None:
        if message == Denied("moved"):
            self._guest.admitted = False
            self._connector.hang_up()
        elif self._guest.denial not in FINAL:
            self._guest.receive(message, reign, now)

    # Hosting.

    def _host(self, table: Hosted, authority: Authority, now: float) -> None:
        self._board = Connections(self._handshake, Host(self._games, table, authority, now))
        self._abdicated = None
        self._connector.hang_up()
        self._guest.connected(now)

    def _may_take_over(self) -> bool:
        return self._guest.has_warrant and self._board is None and self._liveness.waited >= TAKEOVER_AFTER

    def _take_over(self, env: Env) -> None:
        seat, seen, self._guest.crowned = self._guest.seat, self._guest.seen, False
        if seat and seen and (estate := seat.update.estate):
            authority = Authority.rebuild(self._games, seen.evening, seen.view, self._clocks_ran(), env.rng)
            reign, roster = seat.reign.passed_on(estate.warrant), replace(seen.roster, host=seen.me, term=0)
            table = Hosted(reign, roster, authority.save(), estate.password, seat.update.applied)
            self._host(table, authority, env.now)

    async def _run_table(self, board: Connections, env: Env) -> None:
        host, guest = board.host, self._guest
        while True:
            letters, guest.letters = guest.letters, []
            for letter in letters:
                host.receive(self._device, self._handshake.address, letter, env)
            board.take_attendance(env.now)
            host.settle(env)
            await board.brief()
            own, board.own_letters = board.own_letters, []
            for message in own:
                guest.receive(message, host.reign, env.now)
            if not guest.letters:
                break
        guest.events += host.asked
        host.asked = []
        if host.closed:
            guest.receive(Denied("closed"), host.reign, env.now)
            self._step_down(board, "closed", env.now)

    def _step_down(self, board: Connections, reason: Denial, now: float) -> None:
        board.dismiss(reason)
        self._board, self._abdicated, self._abdicated_at = None, board, now

    async def _digest(self, password: str) -> str:
        return await self._handshake.crypto.stretch(password, self._handshake.invitation.table.encode())

    # What the outside is told.

    def _keep_time(self, now: float) -> None:
        liveness, board = self._liveness, self._board
        liveness.keep_time(now)
        if board:
            liveness.waited = 0.0
            lost_its_guests = len(board.host.roster.members) > 1 and not board.hears_anyone(now)
            board.host.keep_time(now, cut_off=lost_its_guests and not liveness.online)
        elif self._connector.pair:
            liveness.hear_host(self._connector.pair.heard_at)

    def _clocks_ran(self) -> float:
        """Since the last view, clocks ran for as long as the host was heard, and no longer."""
        return max(0.0, self._liveness.heard_at - self._guest.seen.at) if self._guest.seen else 0.0

    def _link(self, now: float) -> Link:
        if self._board:
            return "direct"
        return self._connector.pair.link(now) if self._connector.pair else "away"

    def _new_snapshot(self, now: float) -> Snapshot | None:
        guest, last = self._guest, self._snapshot
        hosting = self._board.host.overview() if self._board else None
        link, online = self._link(now), not self._liveness.unreachable
        status = self._liveness.status(guest, now, hears_host=link != "away")
        ran = None if status == "seated" else self._clocks_ran()
        self._snapshot = Snapshot(
            status,
            guest.seen,
            hosting,
            link,
            online,
            guest.has_warrant,
            guest.is_heir,
            self._may_take_over(),
            ran,
        )
        return None if self._snapshot == last else self._snapshot
