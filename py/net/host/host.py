"""The host: it admits members, takes their moves to the authority in order, and publishes each one's view."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from base import codec
from base.authority import Authority
from base.env import Env
from base.errors import Refused
from base.game import Action, Games, Members
from net import commands
from net.events import Asked, Hosting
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
from net.refusals import TableRefusal
from net.roster import Member, Roster
from net.saves import Hosted
from net.secure.host_claim import HostClaim
from net.secure.session import Link

# After a takeover, a move may be sent again before the one that it followed.
_WAIT_FOR_EARLIER_MOVES = 5.0


class Host:
    """Devices come in already authenticated. Replies wait in `letters`; views are made by `settle`."""

    def __init__(self, games: Games, table: Hosted, authority: Authority, now: float) -> None:
        everyone_away = tuple(replace(member, link="away") for member in table.roster.members)
        self.door = Admission(replace(table.roster, members=everyone_away), table.password)
        self.succession = Succession(table.serial, table.term, table.heirs)
        self.authority = authority
        self.views: Mapping[str, str] = {}
        self.letters: list[tuple[str, ToGuest]] = []
        self.asked: list[Asked] = []
        self.closed = False
        self._games = games
        self._bot_views: Mapping[str, Any] = {}
        self._unspent = 0.0  # time that the game's clock is yet to be given
        self._reign = table.reign
        self._applied = dict(table.applied)
        self._moves: dict[str, deque[tuple[Move, Action, float]]] = {}
        self._ticked_at = now
        self._gathered: Roster | None = None
        self._published: tuple[Authority, Roster] | None = None

    @property
    def roster(self) -> Roster:
        return self.door.roster

    @property
    def reign(self) -> HostClaim:
        return replace(self._reign, term=self.roster.term)

    def keep_time(self, now: float, *, cut_off: bool) -> None:
        """The game's clock stands still while this page is frozen, or nobody can reach it."""
        elapsed, self._ticked_at = now - self._ticked_at, now
        if elapsed >= FROZEN_AFTER:
            self._published = None  # the guests' countdowns ran on, and need setting right
        elif not cut_off:
            self._unspent += elapsed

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
                action = codec.loads(self._games(message.seen.game).action_type, message.action)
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
            case commands.PlayAs(who, action, seen):
                self._run_clock(env)
                if who in self.authority.standing.bots:
                    with suppress(Refused):  # the game moved on while it thought, and it will think again
                        self.authority = self.authority.apply(who, action, seen, env.rng)
            case commands.ChooseGame(game):
                self.authority = self.authority.choose(game, env.rng)
            case commands.Forward(side):
                hearers = (each for each in self.roster.members if side.to in (None, each.id))
                self.letters += [(each.device, side) for each in hearers if each.present]
            case commands.HandOver(id):
                heir = self.roster.find(id)
                if heir is None or not heir.present or heir.device not in self.succession.latest.heirs:
                    raise Refused(TableRefusal.NOT_AN_HEIR)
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
        """Bring the game up to date with the roster, the clock and the moves, and publish any change."""
        self._run_clock(env)
        if self.roster is not self._gathered:
            self.authority = self.authority.gather(_members(self.roster), env.rng)
            self._gathered = self.roster
            self._applied = {id: count for id, count in self._applied.items() if self.roster.find(id)}
            self._moves = {id: queue for id, queue in self._moves.items() if self.roster.find(id)}
        while self._play_next(env):
            pass
        self._publish()
        confirmed = self.succession.confirmed
        if confirmed and confirmed.term > self.roster.term:
            self.door.roster = replace(self.roster, term=confirmed.term)
            self._publish()

    def _run_clock(self, env: Env) -> None:
        self.authority, self._unspent = self.authority.after(self._unspent, env.rng), 0.0

    def _play_next(self, env: Env) -> bool:
        heads = {id: queue[0][0].seen for id, queue in self._moves.items() if queue}
        for id in sorted(heads, key=lambda id: (heads[id].match, heads[id].step, id)):
            move, action, arrived = self._moves[id][0]
            if env.now - arrived < _WAIT_FOR_EARLIER_MOVES and move.seen.is_after(self.authority.moment):
                continue
            self._moves[id].popleft()
            member = self.roster.find(id)
            if member and move.number > self._applied.get(id, 0):
                self._applied[id] = move.number
                try:
                    self.authority = self.authority.apply(id, action, move.seen, env.rng)
                except Refused as refusal:
                    self.letters.append((member.device, Rejected(move.number, refusal.reason)))
            return True
        return False

    def _publish(self) -> None:
        # A refused move changes nothing that others may notice, so `applied` alone is no news.
        authority, rules, roster = self.authority, self.authority.rules, self.roster
        if self._published and self._published[1] == roster and self._published[0].same_position(authority):
            return
        views = {member.id: authority.view(member.id) for member in roster.members}
        may_pass_on = len(self._reign.warrants) < MAX_SUCCESSIONS
        guests = [
            each for each in roster.members if may_pass_on and each.id != roster.host and not each.display
        ]
        heirs = frozenset(member.device for member in guests if rules.keeps(views[member.id]) != "lobby")
        stand_ins = frozenset(member.device for member in guests if not heirs)
        self.succession.publish(heirs, stand_ins, self._applied)
        self.views = {id: codec.dumps(rules.view_type, view) for id, view in views.items()}
        self._bot_views = authority.bot_views()
        self._published = authority, roster

    def republish(self) -> None:
        """Someone is about to get their first view, and its times left must be fresh."""
        self._published = None

    def overview(self) -> Hosting:
        heirs = (each for each in self.roster.members if each.device in self.succession.latest.heirs)
        present = frozenset(heir.id for heir in heirs if heir.present)
        return Hosting(self._bot_views, tuple(self.door.applicants.values()), present)

    def to_save(self) -> Hosted:
        latest = self.succession.latest
        return Hosted(
            self.reign,
            self.roster,
            self.authority.save(),
            self.door.password,
            dict(self._applied),
            latest.serial,
            latest.term,
            latest.heirs,
        )


def _members(roster: Roster) -> Members:
    return Members(
        tuple(member.id for member in roster.members),
        frozenset(member.id for member in roster.members if member.present),
        frozenset(member.id for member in roster.members if member.display),
        roster.host,
    )
