"""All that one member is shown, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from base.codec import Data
from base.game import AnyRules, Kept, PersonId, Seats, Standing, bot_number
from engine.room.actions import RoomRefusal
from engine.room.room import Match, Moment, Room
from engine.room.tasks import Dealt

Phase = Literal["lobby", "playing", "over"]
_BEST_FIRST: tuple[Kept, ...] = ("game", "round", "lobby")


@dataclass(frozen=True)
class Result:
    """A finished match, as its parcel holds it. `view` is the last public one."""

    view: Data
    names: Mapping[PersonId, str]
    dealt: tuple[Dealt, ...] = ()


@dataclass(frozen=True)
class Sight:
    """`views` has one for each person here who knows a secret, and the public one unless they are alone.

    It is empty in the lobby, and for a member whom an 18+ match is kept from.
    """

    rules: AnyRules
    member: str
    room: Room
    match: Match | None
    views: Mapping[str, Any]

    @cached_property
    def standing(self) -> Standing:
        return next(map(self.rules.standing, self.views.values()), Standing())

    @cached_property
    def options(self) -> Any:
        return self.room.options_of(self.rules)

    @cached_property
    def seats(self) -> Seats:
        """A match that began without teams gets none when more people come."""
        seats, teams = (
            self.rules.seats(self.options, len(self.room.willing)),
            {seat.team for seat in self.standing.seats},
        )
        return replace(seats, teams=0) if self.in_game and teams == {None} else seats

    @cached_property
    def here(self) -> tuple[str, ...]:
        return self.room.at(self.member)

    @property
    def phase(self) -> Phase:
        return "lobby" if self.match is None else "playing" if self.match.winners is None else "over"

    @property
    def in_game(self) -> bool:
        return self.phase == "playing"

    @property
    def is_gated(self) -> bool:
        return self.match is not None and not self.views

    @property
    def moment(self) -> Moment:
        return Moment(self.room.game, self.room.number, self.match.step if self.match else 0)

    @cached_property
    def keeps(self) -> Kept:
        """What a takeover by this member would save."""
        kept = map(self.rules.keeps, self.views.values())
        return min(kept, key=_BEST_FIRST.index, default="lobby" if self.match else "game")

    @property
    def holding_up(self) -> frozenset[str]:
        """Those whom the host may go on without."""
        match, awaited = self.match, self.standing.awaited - self.standing.bots
        if match is None or not self.in_game:
            return frozenset()
        slow = frozenset(filter(self.room.is_away, awaited)) | (awaited & (match.late | match.excused))
        if self.standing.anyone and slow != awaited:
            return frozenset()
        return slow - match.excused if self.is_attended else slow

    @property
    def is_attended(self) -> bool:
        """Whether anybody still plays. If not, nothing is skipped unasked."""
        excused = self.match.excused if self.match else frozenset()
        return any(not bot_number(who) for who in self.standing.seated - excused)

    @property
    def owed(self) -> Mapping[str, int]:
        """Each loser's tasks, once a match that is played for them is over."""
        match, standing = self.match, self.standing
        if match is None or match.winners is None or not match.for_tasks:
            return {}
        losers = [
            seat.id for seat in standing.seats if seat.id in match.players and seat.id not in match.winners
        ]
        return {who: 1 if standing.owed is None else standing.owed.get(who, 0) for who in losers}

    def bar_to(self, who: str) -> RoomRefusal | None:
        """Why someone without a seat cannot have one in the match that is on."""
        room, match, member = self.room, self.match, self.room.by_id[who].member
        if match is None or self.rules.join is None:
            return RoomRefusal.NEXT_MATCH
        if not match.shown.isdisjoint({member, *(other for each, other in room.beside if each == member)}):
            return RoomRefusal.SAW_SECRET
        if match.adult and not room.ages.get(member):
            return RoomRefusal.AGE_UNCONFIRMED
        return RoomRefusal.NO_FREE_SEAT if len(self.standing.seats) >= self.seats.most else None

    @property
    def parcels(self) -> list[str]:
        """Those that this member is to be sent."""
        last = self.room.results.get(self.room.game)
        past = last.parcels if last and (self.room.ages.get(self.member) or not last.adult) else ()
        return [*(id for view in self.views.values() for id in self.rules.parcels(view)), *past]

    @property
    def live_parcels(self) -> set[str]:
        """Those that anyone may yet need."""
        past = (id for result in self.room.results.values() for id in result.parcels)
        return {*(self.match.parcels if self.match else ()), *past}
