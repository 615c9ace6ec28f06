"""The one authority: it admits members, applies their moves, and works out what each may see."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic

from base import codec
from base.env import Env
from base.errors import Refused
from net import commands
from net.events import Asked, Hosting
from net.game import Game, R, V
from net.host.admission import Admission
from net.host.succession import Succession
from net.limits import FROZEN_AFTER, MAX_SUCCESSIONS, MAX_UNCONFIRMED
from net.messages import (
    Claim,
    Crown,
    Denied,
    Holding,
    Join,
    Leave,
    Move,
    Rejected,
    Rename,
    Side,
    Signal,
    ToGuest,
    ToHost,
)
from net.roster import Member, Roster
from net.saves import Hosted
from net.secure.host_claim import HostClaim
from net.secure.session import Link

# After a takeover, a move may be sent again before the one that it followed.
_WAIT_FOR_EARLIER_MOVES = 5.0


class Host(Generic[R, V]):
    """Devices come in already authenticated. Replies wait in `letters`; views are made by `settle`."""

    def __init__(self, game: Game[R, V], table: Hosted, room: R, now: float) -> None:
        everyone_away = tuple(replace(member, link="away") for member in table.roster.members)
        self.door = Admission(replace(table.roster, members=everyone_away), table.password)
        self.succession = Succession(table.serial, table.term, table.heirs)
        self.room = room
        self.views: Mapping[str, str] = {}
        self.letters: list[tuple[str, ToGuest]] = []
        self.asked: list[Asked] = []
        self.closed = False
        self.now = now
        self._game = game
        self._reign = table.reign
        self._applied = dict(table.applied)
        self._moves: dict[str, deque[tuple[Move, Any, float]]] = {}
        self._ticked_at = now
        self._gathered: Roster | None = None
        self._published: tuple[R, Roster] | None = None

    @property
    def roster(self) -> Roster:
        return self.door.roster

    @property
    def reign(self) -> HostClaim:
        return replace(self._reign, term=self.roster.term)

    def keep_time(self, now: float, *, cut_off: bool) -> None:
        """The room's clock stands still while this page is frozen, or nobody can reach it."""
        elapsed, self._ticked_at = now - self._ticked_at, now
        if elapsed >= FROZEN_AFTER:
            self._published = None  # the guests' countdowns ran on, and need setting right
        elif not cut_off:
            self.now += elapsed

    def set_link(self, member: Member, link: Link) -> None:
        if member.link != link:
            self.door.roster = self.roster.having(replace(member, link=link))

    def receive(self, device: str, address: str, message: ToHost, env: Env) -> None:
        """Raises Malformed for an action that cannot be read."""
        member = self.roster.owner(device)
        if isinstance(message, Join):
            if denial := self.door.join(device, address, message, env):
                self.letters.append((device, Denied(denial)))
        elif member:
            self._from_member(member, message, env)

    def _from_member(self, member: Member, message: ToHost, env: Env) -> None:
        match message:
            case Move():
                action = codec.loads(self._game.action_hint, message.action)
                queue = self._moves.setdefault(member.id, deque(maxlen=MAX_UNCONFIRMED))
                queue.append((message, action, env.now))
            case Holding(serial):
                self.succession.hold(member.device, serial)
            case Rename(name):
                label = self.roster.label_for(name, of=member.id)
                self.door.roster = self.roster.having(replace(member, label=label))
            case Claim(seat):
                self.door.roster = self.roster.having(replace(member, claim=seat))
            case Leave() if member.id != self.roster.host:
                self.door.roster = self.roster.without(member.id)
            case Side():
                self.asked.append(Asked(replace(message, sender=member.id)))
            case Signal(other, body):
                if (addressee := self.roster.find(other)) and addressee.present:
                    self.letters.append((addressee.device, Signal(member.id, body)))

    def obey(self, command: commands.HostCommand, env: Env) -> None:
        """Raises Refused."""
        match command:
            case commands.PlayAs(who, action, step):
                with suppress(Refused):  # the game moved on while it thought, and it will think again
                    self.room = self._game.apply(self.room, who, action, Env(self.now, env.rng), step)
            case commands.Forward(side):
                hearers = (each for each in self.roster.members if side.to in (None, each.id))
                self.letters += [(each.device, side) for each in hearers if each.present]
            case commands.HandOver(id):
                heir = self.roster.find(id)
                if heir is None or not heir.present or heir.device not in self.succession.latest.heirs:
                    raise Refused("not_an_heir")
                self.letters.append((heir.device, Crown()))
            case commands.Remove(id):
                self.letters.append((self.door.remove(id).device, Denied("removed")))
            case commands.SetDoor(door):
                self.door.roster = replace(self.roster, door=door)
            case commands.Approve(device):
                self.door.approve(device, env)
            case commands.Decline(device):
                if device in self.door.applicants:
                    self.letters.append((device, Denied("declined")))
                self.door.decline(device, env.now)
            case commands.GiveSeat(seat, device):
                self.door.give_seat(seat, device)
            case commands.CloseTable():
                self.closed = True

    def settle(self, env: Env) -> None:
        """Bring the room up to date with the roster, the clock and the moves, and publish any change."""
        in_room = Env(self.now, env.rng)
        if self.roster is not self._gathered:
            self.room = self._game.gather(self.room, self.roster, in_room)
            self._gathered = self.roster
            self._applied = {id: count for id, count in self._applied.items() if self.roster.find(id)}
            self._moves = {id: queue for id, queue in self._moves.items() if self.roster.find(id)}
        self.room = self._game.tick(self.room, in_room)
        while self._play_next(env.now, in_room):
            pass
        self._publish()
        confirmed = self.succession.confirmed
        if confirmed and confirmed.term > self.roster.term:
            self.door.roster = replace(self.roster, term=confirmed.term)
            self._publish()

    def _play_next(self, now: float, in_room: Env) -> bool:
        heads = [(queue[0][0].step, id) for id, queue in self._moves.items() if queue]
        for step, id in sorted(heads):
            move, action, arrived = self._moves[id][0]
            if now - arrived < _WAIT_FOR_EARLIER_MOVES and step > self._step():
                continue
            self._moves[id].popleft()
            member = self.roster.find(id)
            if member and move.number > self._applied.get(id, 0):
                self._applied[id] = move.number
                try:
                    self.room = self._game.apply(self.room, id, action, in_room, step)
                except Refused as refusal:
                    self.letters.append((member.device, Rejected(move.number, refusal.reason)))
            return True
        return False

    def _step(self) -> int:
        return self._game.step(self._game.view(self.room, self.roster.host, self.now))

    def _publish(self) -> None:
        # A refused move changes nothing that others may notice, so `applied` alone is no news.
        if self._published == (self.room, self.roster):
            return
        game, roster = self._game, self.roster
        views = {member.id: game.view(self.room, member.id, self.now) for member in roster.members}
        may_pass_on = len(self._reign.warrants) < MAX_SUCCESSIONS
        guests = [
            each for each in roster.members if may_pass_on and each.id != roster.host and not each.display
        ]
        heirs = frozenset(member.device for member in guests if game.can_inherit(views[member.id]))
        stand_ins = frozenset(member.device for member in guests if not heirs)
        self.succession.publish(heirs, stand_ins, self._applied)
        self.views = {id: codec.dumps(game.view_hint, view) for id, view in views.items()}
        self._published = self.room, roster

    def republish(self) -> None:
        """Someone is about to get their first view, and its times left must be fresh."""
        self._published = None

    def overview(self) -> Hosting[R]:
        heirs = (each for each in self.roster.members if each.device in self.succession.latest.heirs)
        present = frozenset(heir.id for heir in heirs if heir.present)
        return Hosting(self.room, self.now, tuple(self.door.applicants.values()), present)

    def stopped_room(self) -> R:
        return self._game.suspend(self.room, self.now)

    def to_save(self) -> Hosted:
        latest, room = self.succession.latest, codec.dumps(self._game.room_hint, self.stopped_room())
        return Hosted(
            self.reign,
            self.roster,
            room,
            self.door.password,
            dict(self._applied),
            latest.serial,
            latest.term,
            latest.heirs,
        )
