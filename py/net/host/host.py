"""The host: it admits members, takes their moves to the authority in order, and publishes each one's view."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple, assert_never

from base import codec
from base.env import Env
from base.errors import Refused
from base.game import PUBLIC, Action, Games, Refusal, require
from engine.room.actions import action_type
from engine.room.authority import Authority
from engine.room.parcels import MAX_PARCELS, parcel_id
from net.host.admission import Admission
from net.host.moves import Moves, Queued
from net.host.recovery import Recovery
from net.host.succession import Succession
from net.secure.host_claim import HostClaim
from net.table import commands
from net.table.events import Asked, Hosting
from net.table.history import History, Trail
from net.table.refusals import TableRefusal
from net.table.roster import Member, Roster
from net.table.saves import Hosted
from net.table.standing import TableStanding
from net.wire.limits import FROZEN_AFTER, MAX_SUCCESSIONS
from net.wire.messages import (
    Claim,
    Denied,
    FromMember,
    Holding,
    Leave,
    Move,
    Parcel,
    Position,
    Promote,
    Reads,
    Rejected,
    Rename,
    Side,
    Signal,
    ToGuest,
)
from net.wire.powers import Power

_PLAUSIBLE_TERMS = 1_000
_TIME_TO_HAND_OVER = 12.0


class Addressed(NamedTuple):
    device: str
    message: ToGuest | Asked


class Host:
    """Devices come in already authenticated. Each call returns the replies; views are made by `settle`."""

    def __init__(self, games: Games, table: Hosted, authority: Authority, now: float) -> None:
        self.admission = Admission(table.roster, table.password, table.typed_password)
        self.succession = Succession(table.serial, table.term, table.heirs)
        self.recovery = Recovery(table.progress, is_new_table=table.serial == 0 and not table.reign.warrants)
        self.authority = self.published = authority
        self.history = table.history
        self.missing: tuple[str, ...] = ()
        self.is_closed = False
        self.games = games
        self.settled_claim = self._claim = table.reign  # without the terms begun while tentative
        self._moves = Moves(table.applied)
        self._shown: list[Trail] = []  # on some screen, and yet to be compared with the game
        self._bot_views: Mapping[str, Any] = {}
        self._written: dict[int, codec.Data] = {}
        self._still_until = now  # while the table is being handed over, so that what was passed on stays true
        self._ticked_at = now
        self._unspent = 0.0  # time that the game's clock is yet to be given
        self._gathered: Roster | None = None
        self._published: tuple[Authority, Roster, bool] | None = None

    @property
    def roster(self) -> Roster:
        return self.admission.roster

    @property
    def standing(self) -> TableStanding:
        return TableStanding.of(self.authority.public)

    @property
    def claim(self) -> HostClaim:
        return replace(self._claim, term=self.roster.term)

    @property
    def device(self) -> str:
        return self._claim.hosts[-1]

    def keep_time(self, now: float, *, cut_off: bool) -> None:
        """Time stands still while this page is frozen, or nobody can reach it."""
        elapsed, self._ticked_at = now - self._ticked_at, now
        if elapsed >= FROZEN_AFTER:
            self._published = None  # the guests' countdowns ran on, and need setting right
        elif not cut_off and now >= self._still_until:
            self._unspent += elapsed

    def compare(self, device: str, position: Position, now: float) -> bool:
        """Take note of where a returning member stands. True if their copy is wanted."""
        term = position.rank[0][-1]
        if (
            self._was_own_guest(position)
            and 0 < term - self.roster.term < _PLAUSIBLE_TERMS
            and not self.recovery.has_majority
        ):
            self.succession.outgrow(term)
            self.admission.roster = replace(self.roster, term=term)
        return self.recovery.hear(device, position, now)

    def welcome(self, position: Position | None) -> None:
        """Someone is about to get their first view, and its times left must be fresh."""
        if position:
            self._shown += position.last_match
        self._published = None

    def receive(self, member: Member, message: FromMember, env: Env) -> list[Addressed]:
        """Raises Malformed for an action that cannot be read."""
        roster = self.roster
        match message:
            case Move(number, seen, text, who, parcel):
                action = codec.loads(action_type(self.games(seen.game)), text)
                self._moves.add(Queued(member.id, number, seen, action, env.now, who or member.id, parcel))
            case Parcel(text):
                if (id := parcel_id(text)) in self.missing:
                    self.authority, self._published = self.authority.with_parcels({id: text}), None
            case Holding(serial):
                self.succession.hold(member.device, serial)
            case Rename(name):
                self.admission.roster = roster.having(
                    replace(member, label=roster.label_for(name, of=member.id))
                )
            case Reads(language):
                self.admission.roster = roster.having(replace(member, language=language))
            case Claim(seat):
                self.admission.roster = roster.having(replace(member, claim=seat))
            case Leave(voucher):
                self.admission.leave(member, voucher)
            case Side():
                return [Addressed(self.device, Asked(replace(message, sender=member.id)))]
            case Signal(other, body):
                if (addressee := roster.find(other)) and addressee.present:
                    return [Addressed(addressee.device, Signal(member.id, body))]
            case _:
                try:
                    require(member.id == self.authority.room.leader, Refusal.NOT_HOST)
                    return self._wield(message, env)
                except Refused as refusal:
                    return [Addressed(member.device, Rejected(0, refusal.reason))]
        return []

    def obey(self, command: commands.HostCommand, env: Env) -> list[Addressed]:
        """Raises Refused."""
        match command:
            case commands.PlayAs(who, action, seen):
                self._run_clock(env)
                with suppress(Refused):  # the game moved on while it thought, and it will think again
                    if env.now >= self._still_until:
                        self._go_on(self.authority.apply_bot(who, action, seen, env.rng), who, action)
            case commands.Forward(side):
                hearers = (each for each in self.roster.members if side.to in (None, each.id))
                return [Addressed(each.device, side) for each in hearers if each.present]
            case commands.HandOver(id):
                heir = self.roster.find(id)
                if heir is None or not heir.present or heir.device not in self.succession.latest.heirs:
                    raise Refused(TableRefusal.NOT_AN_HEIR)
                self._run_clock(env)
                self._still_until, applied = env.now + _TIME_TO_HAND_OVER, dict(self._moves.applied)
                passed = Promote(self.authority.save(), self.history, applied, self.recovery.progress)
                return [Addressed(heir.device, passed)]
            case _:
                return self._wield(command, env)
        return []

    def _wield(self, power: Power, env: Env) -> list[Addressed]:
        """Raises Refused."""
        admission = self.admission
        match power:
            case commands.Remove(id):
                return [Addressed(admission.remove(id).device, Denied("removed"))]
            case commands.SetEntry(entry):
                admission.roster = replace(self.roster, door=entry)
            case commands.Approve(device):
                admission.approve(device, self.standing, env)
            case commands.Decline(device):
                was_waiting = device in admission.applicants
                admission.decline(device, env.now)
                return [Addressed(device, Denied("declined"))] if was_waiting else []
            case commands.GiveSeat(seat, device):
                admission.give_seat(seat, device, self.standing, env)
            case commands.SetPassword(typed, digest):
                admission.set_password(digest, typed)
                self._published = None  # the heirs must learn it
            case commands.CloseTable():
                self.is_closed = True
            case _:
                assert_never(power)
        return []

    def catch_up(self, env: Env) -> None:
        """Carry on from a member's copy, if one is ahead of ours."""
        if best := self.recovery.take_copy(self.roster):
            self.admission.adopt(best.roster)
            own, update = self.authority, best.copy.update
            if update.estate:
                self.admission.set_password(update.estate.password, update.estate.typed_password)
            if own.match and (own.moment, self.history.trails) == (best.sight.moment, update.history.trails):
                # Our own state knows more than any view, so only the room and the clock are taken.
                ours, theirs = own.time_left, best.sight.standing.time_left
                lag = ours - theirs + best.copy.age if ours and theirs else 0.0
                self.authority = own.with_room(best.sight.room, env.rng).after(max(0.0, lag), env.rng)
            else:
                self._shown += (*self.history.undone, *self.history.trails[-1:])
                self.authority = Authority.rebuild(
                    self.games, best.sight, own.parcels, best.copy.age, env.rng
                )
            self.history, self._moves.applied = update.history, dict(update.applied)
            self._gathered = self._published = None

    def settle(self, env: Env) -> list[Addressed]:
        """Bring the game up to date with the roster, the clock and the moves, and publish any change."""
        self._run_clock(env)
        if not self.authority.public.in_game:
            self.admission.forget_moved_seats()
        if self.roster is not self._gathered:
            self.authority = self.authority.gather(self.roster.for_the_room(), env.rng)
            self._gathered = self.roster
            self._moves.keep_members(self.roster)
        self.history, self._shown = reduce(History.with_undone, self._shown, self.history), []
        self.recovery.take_attendance(self.roster, self.authority.public.phase, self.succession.latest.serial)
        refusals = self._play(env) if env.now >= self._still_until else []
        self._publish()
        self.succession.confirm(self.device, self.roster)
        if self.succession.agreed_term > self.roster.term:
            self.admission.roster = replace(self.roster, term=self.succession.agreed_term)
            self._publish()
        if self.recovery.has_majority and self.settled_claim.term != self.roster.term:
            self.settled_claim = self.claim
        return refusals

    def overview(self) -> Hosting:
        heirs = (each for each in self.roster.members if each.device in self.succession.latest.heirs)
        return Hosting(self._bot_views, frozenset(heir.id for heir in heirs if heir.present))

    def to_save(self) -> Hosted:
        latest = self.succession.latest
        return Hosted(
            self.settled_claim,
            self.roster,
            self.authority.save(),
            self.admission.password,
            dict(self._moves.applied),
            latest.serial,
            latest.term,
            latest.heirs,
            self.admission.typed_password,
            self.recovery.progress,
            self.history,
        )

    def written(self, view: object) -> codec.Data:
        """One of the published views. Most members get the same one."""
        if id(view) not in self._written:
            self._written[id(view)] = self.published.rules.views.encode(view)
        return self._written[id(view)]

    def keeping_views(self) -> dict[str, codec.Data]:
        """The published views from which the match could be rebuilt, whoever they belong to."""
        published = self.published
        views = {who: published.view(who) for who in (PUBLIC, *published.standing.secrets) if published.match}
        return {who: self.written(it) for who, it in views.items() if published.rules.keeps(it) != "lobby"}

    def _was_own_guest(self, position: Position) -> bool:
        terms, host = position.rank
        return host == self.device and terms[:-1] == self._claim.rank[0][:-1]

    def _go_on(self, after: Authority, who: str, action: Action) -> None:
        if after.match and not after.same_match(self.authority):
            self.history = self.history.with_move(who, type(action).__name__, after.public)
        self.authority = after
        self.recovery.count_move()

    def _run_clock(self, env: Env) -> None:
        self.admission.count_absence(self._unspent)
        self.recovery.count_time(self._unspent)
        self.authority, self._unspent = self.authority.after(self._unspent, env.rng), 0.0

    def _play(self, env: Env) -> list[Addressed]:
        refusals = []
        while move := self._moves.take(self.authority.moment, env.now):
            try:
                after = self.authority.apply(
                    move.who, move.person, move.action, move.seen, env.rng, move.parcel
                )
                self._go_on(after, move.person, move.action)
            except Refused as refusal:
                if author := self.roster.find(move.who):
                    refusals.append(Addressed(author.device, Rejected(move.number, refusal.reason)))
        return refusals

    def _publish(self) -> None:
        # A refused move changes nothing that others may notice, so `applied` alone is no news.
        authority, roster, last = self.authority, self.roster, self._published
        has_majority = self.recovery.has_majority
        if last and last[1:] == (roster, has_majority) and last[0].same_position(authority):
            return
        may_pass_on = len(self._claim.warrants) < MAX_SUCCESSIONS
        guests = [
            each for each in roster.members if may_pass_on and each.id != roster.host and not each.display
        ]
        heirs = frozenset(member.device for member in guests if authority.sight(member.id).keeps != "lobby")
        stand_ins = frozenset(member.device for member in guests) - heirs
        self.succession.publish(heirs, stand_ins, self._moves.applied, tentative=not has_majority)
        self.recovery.count_change(self.succession.latest.serial)
        self.published, self._written = authority, {}
        self.missing = tuple(sorted(authority.public.live_parcels - authority.parcels.keys()))[:MAX_PARCELS]
        self._bot_views = authority.bot_views()
        self._published = authority, roster, has_majority
