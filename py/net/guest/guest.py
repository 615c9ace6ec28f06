"""One member's side of the table. It holds only that member's view, unless it has just been the host."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from typing import NamedTuple, assert_never

from base import codec
from base.errors import Malformed, Refused
from base.game import Games, Kept
from engine.room.actions import action_type
from engine.room.parcels import MAX_PARCEL, MAX_PARCELS, Parcels, parcel_id
from engine.room.sight import Sight
from net.secure.host_claim import HostClaim
from net.table.commands import Play
from net.table.events import Asked, Event, Seen
from net.table.refusals import TableRefusal
from net.table.saves import Seat
from net.wire.limits import LAPSE_AFTER, MAX_ACTION, MAX_UNCONFIRMED
from net.wire.messages import (
    AskCopy,
    Confirmed,
    Copy,
    Credentials,
    Denial,
    Denied,
    Holding,
    Join,
    Move,
    Parcel,
    Position,
    Progress,
    Rejected,
    Side,
    Signal,
    ToHost,
    Update,
)
from net.wire.powers import Door

_ASK_AGAIN_AFTER = 12.0

FromHost = Update | Parcel | Door | Denied | Confirmed | Rejected | AskCopy | Side | Signal | Asked


class Reaction(NamedTuple):
    """What to tell the host, and what to tell the person."""

    replies: tuple[ToHost, ...] = ()
    events: tuple[Event, ...] = ()


class Guest:
    def __init__(
        self, games: Games, device: str, join: Join, seat: Seat | None, parcels: Parcels, now: float
    ) -> None:
        """Raises Malformed if `seat` is not this device's."""
        self.join = join
        self.seat: Seat | None = None
        self.seen: Seen | None = None
        self.parcels = parcels  # all that this device holds, which is more than its screen is shown
        self.denial: Denial | None = None
        self.admitted = False
        self._door: Door | None = None
        self._games = games
        self._device = device
        self._number = 0
        self._supplied: set[str] = set()
        self._asked_at = self._heard_at = now
        self._loaded = seat.update.progress if seat else None
        self._furthest: Progress | None = None
        self._first_update_at = -inf
        self._hosted_views: Mapping[str, codec.Data] = {}
        if seat:
            self._keep(seat, now)

    @property
    def credentials(self) -> Credentials | None:
        return self.seat.update.estate if self.seat else None

    @property
    def door(self) -> Door | None:
        seen = self.seen
        return self._door if self.admitted and seen and (seen.leads or seen.me == seen.roster.host) else None

    @property
    def keeps(self) -> Kept:
        """What a takeover from the last update would save."""
        return self.seen.sight.keeps if self.seen else "lobby"

    @property
    def is_heir(self) -> bool:
        """Whether a takeover would keep the game, and not just the table."""
        return self.credentials is not None and self.keeps != "lobby"

    @property
    def is_from_save(self) -> bool:
        """Whether no host with a majority has brought this page up to date since it was loaded."""
        loaded, furthest = self._loaded, self._furthest
        return loaded is not None and furthest is not None and replace(furthest, played=0) <= loaded

    @property
    def clocks_ran(self) -> float:
        """Since the last view, clocks ran for as long as its host was heard, and no longer."""
        return max(0.0, self._heard_at - self.seen.at) if self.seen else 0.0

    @property
    def _copy(self) -> Copy | None:
        """What a host who is behind could carry the game on from."""
        if self.seat is None or not (self._hosted_views or self.keeps != "lobby"):
            return None
        update = replace(self.seat.update, views=self._hosted_views or self.seat.update.views)
        return Copy(self.seat.reign, update, self.clocks_ran)

    def step_down(self, views: Mapping[str, codec.Data]) -> None:
        """This page hosted its last update. Until the next, it can give its successor these views of it."""
        self._hosted_views = views

    def ask(self, now: float) -> Join:
        """The request to join: on each new session, and again when an old one revives."""
        self.admitted, self._asked_at, self._supplied = False, now, set()
        join = replace(self.join, parcels=tuple(self.parcels)[:MAX_PARCELS])
        if not (self._furthest and self.seat and self.seen):
            return join
        has_copy = self._copy is not None and self.seat.update.progress == self._furthest
        last_match = self.seen.history.trails[-1:]
        position = Position(self._furthest, self.seat.reign.rank, last_match, has_copy, self.is_from_save)
        return replace(join, position=position)

    def tick(self, now: float, heard_at: float | None) -> Join | None:
        """`heard_at`: when the host was last heard, unless they are away."""
        if heard_at is None:
            # Not admitted until a fresh update: the last one's times left are no longer true.
            self.admitted, self._asked_at = False, -inf
        elif self.admitted:
            self._heard_at = heard_at
        elif self.denial is None and now - self._asked_at > _ASK_AGAIN_AFTER:
            return self.ask(now)
        return None

    def play(self, play: Play) -> Move:
        """Raises Refused."""
        if self.seat is None or not self.admitted:
            raise Refused(TableRefusal.HOST_AWAY)
        if len(play.parcel or "") > MAX_PARCEL:
            raise Refused(TableRefusal.TOO_LARGE)
        action = codec.dumps(action_type(self._games(play.seen.game)), play.action)
        move = Move(self._number + 1, play.seen, action, play.who, play.parcel)
        if play.parcel:
            self.hold({parcel_id(play.parcel): play.parcel})
        if len(move.action) <= MAX_ACTION:
            self.seat = replace(self.seat, unconfirmed=(*self.seat.unconfirmed, move)[-MAX_UNCONFIRMED:])
        elif self.seen and self.seen.me != self.seen.roster.host:  # a host's own moves travel nowhere
            raise Refused(TableRefusal.TOO_LARGE)
        self._number = move.number
        return move

    def receive(self, message: FromHost, claim: HostClaim, now: float) -> Reaction:
        """`claim` is the sender's. Raises Malformed, and then nothing has changed."""
        match message:
            case Update():
                return Reaction(self._update(message, claim, now))
            case Parcel(text):
                self.hold({parcel_id(text): text})
            case Door():
                self._door = message
            case Denied(reason):
                self.denial, self.admitted = reason, False
                if reason == "wrong_password":
                    self.join = replace(self.join, password=None)
            case Confirmed(number):
                self._forget_moves(range(number + 1))
            case Rejected(number):
                self._forget_moves(range(number, number + 1))
                return Reaction(events=(message,))
            case AskCopy():
                if (copy := self._copy) and self.trusts(claim):
                    return Reaction((copy,))
            case Side() | Signal() | Asked():
                return Reaction(events=(message,))
            case _:
                assert_never(message)
        return Reaction()

    def trusts(self, host: HostClaim) -> bool:
        """Whether that host came by a warrant that was not revoked. Only such a host is shown our view."""
        if self.seat is None:
            return False
        own, credentials = self.seat.reign, self.credentials
        if credentials and not credentials.reserve:
            own = own.passed_on(credentials.warrant)
        return not host.is_revoked_for(own)

    def hold(self, parcels: Parcels) -> None:
        if not parcels.keys() <= self.parcels.keys():
            self.parcels = {**self.parcels, **parcels}
            self.seen = self.seen and replace(self.seen, parcels=self._shown_in(self.seen.sight))

    def forget_seat(self) -> None:
        self.seat, self.seen, self.parcels = None, None, {}

    def _forget_moves(self, numbers: range) -> None:
        if self.seat and any(move.number in numbers for move in self.seat.unconfirmed):
            waiting = tuple(move for move in self.seat.unconfirmed if move.number not in numbers)
            self.seat = replace(self.seat, unconfirmed=waiting)

    def _update(self, update: Update, claim: HostClaim, now: float) -> tuple[ToHost, ...]:
        old_seat, old, kept = self.seat, self.seen, self.keeps
        roster = update.roster or (old.roster if old else None)
        if roster is None:
            raise Malformed("an update without a roster")
        if self._first_update_at == -inf:
            self._first_update_at = now
        reign = replace(claim, term=roster.term)
        room = update.room or (old.sight.room if old else None)
        if room is None:
            raise Malformed("an update without a room")
        seat = Seat(reign, replace(update, room=room, roster=roster))
        new, again = self._keep(seat, now), tuple[Move, ...]()
        is_same = old and old.me == new.me and (self.admitted or _is_one_history(old, new, kept != "round"))
        if old_seat and is_same:
            self.seat = replace(seat, unconfirmed=old_seat.unconfirmed)
            applied = update.applied.get(new.me, 0)
            again = tuple(
                move for move in old_seat.unconfirmed if move.number > applied and not self.admitted
            )
        self.admitted, self.denial, self._hosted_views = True, None, {}
        return *again, *self._sort_parcels(new, update.missing), Holding(update.serial)

    def _sort_parcels(self, seen: Seen, missing: tuple[str, ...]) -> list[Parcel]:
        """Drop those that nobody needs any more, and give the host those that it lacks."""
        own = (parcel_id(move.parcel) for move in self.seat.unconfirmed if move.parcel) if self.seat else ()
        if dead := self.parcels.keys() - seen.sight.live_parcels - set(own):
            self.parcels = {id: text for id, text in self.parcels.items() if id not in dead}
        wanted = [id for id in missing if id in self.parcels and id not in self._supplied]
        self._supplied.update(wanted)
        return [Parcel(self.parcels[id]) for id in wanted]

    def _shown_in(self, sight: Sight) -> Parcels:
        return {id: self.parcels[id] for id in sight.parcels if id in self.parcels}

    def _keep(self, seat: Seat, now: float) -> Seen:
        update, roster = seat.update, seat.update.roster
        member = roster.owner(self._device) if roster else None
        if roster is None or member is None:
            raise Malformed("not on the roster")
        sight, old = self.seen and self.seen.sight, self.seat and self.seat.update
        if not (
            sight
            and old
            and (sight.member, old.room, old.match, old.views)
            == (member.id, update.room, update.match, update.views)
        ):
            sight = update.sight(self._games, member.id)
        just_back = bool(self._loaded or member.returned) and now - self._first_update_at < LAPSE_AFTER
        self.seat = seat
        self.seen = Seen(
            roster, sight, update.history, now, len(seat.reign.warrants), just_back, self._shown_in(sight)
        )
        made = (move.number for move in seat.unconfirmed)
        self._number = max(self._number, update.applied.get(member.id, 0), *made)
        self._furthest = max(update.progress, self._furthest or update.progress)
        return self.seen


def _is_one_history(old: Seen, new: Seen, may_shrink: bool) -> bool:
    """Whether moves that were made looking at `old` still mean what their author meant."""
    was, now = ((each.room.number, each.match and each.match.redone) for each in (old.sight, new.sight))
    pairs = zip(old.history.trails[-1:], new.history.trails[-1:], strict=False)
    return was == now and all(new.continues(old) or (may_shrink and old.continues(new)) for old, new in pairs)
