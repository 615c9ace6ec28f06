"""Who plays a game that has no teams: people in order of arrival, then bots. All of it is public."""

from dataclasses import dataclass, replace
from enum import auto
from itertools import count
from typing import Annotated, assert_never

from base.codec import Length
from base.errors import Reason, Refused
from base.game import Members, Refusal, bot_id

PlayerId = Annotated[str, Length(1, 128)]
Level = Annotated[str, Length(1, 20)]


class SeatRefusal(Reason):
    TOO_FEW_PLAYERS = auto()
    NO_FREE_SEAT = auto()


@dataclass(frozen=True)
class Limits:
    """A game's fewest and most players, and the levels of its bots, the usual one first."""

    least: int
    most: int
    levels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Seat:
    id: PlayerId
    bot: Level | None = None


@dataclass(frozen=True)
class Seating:
    """`seats` are fixed at the start of a match, and stay through absence and departure. A lobby has none."""

    members: Members = Members()
    watching: frozenset[PlayerId] = frozenset()
    bots: tuple[Seat, ...] = ()
    seats: tuple[Seat, ...] = ()

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(seat.id for seat in self.seats)

    @property
    def people(self) -> tuple[str, ...]:
        """Every member but the displays, with a seat or without."""
        return tuple(who for who in self.members.ids if who not in self.members.displays)

    @property
    def bot_ids(self) -> frozenset[str]:
        return frozenset(seat.id for seat in self.seats if seat.bot)

    @property
    def absent(self) -> frozenset[str]:
        """The people with a seat who are away, or have left."""
        return frozenset(self.ids) - self.bot_ids - self.members.present


@dataclass(frozen=True)
class SetPlaying:
    """Play the next match, or only watch it. The host may say so for anyone."""

    who: PlayerId
    playing: bool


@dataclass(frozen=True)
class AddBot:
    level: Level


@dataclass(frozen=True)
class RemoveBot:
    bot: PlayerId


SeatAction = SetPlaying | AddBot | RemoveBot


def gather(seating: Seating, members: Members) -> Seating:
    return replace(seating, members=members, watching=seating.watching & set(members.ids))


def lineup(seating: Seating, limits: Limits) -> tuple[Seat, ...]:
    """Who would play if the match began now. A person who comes takes a bot's place, if need be."""
    members = seating.members
    willing = members.present - members.displays - seating.watching
    return (*(Seat(who) for who in members.ids if who in willing), *seating.bots)[: limits.most]


def apply(seating: Seating, who: str, action: SeatAction, limits: Limits) -> Seating:
    """Raises Refused. Seats change only in the lobby."""
    members = seating.members
    if seating.seats:
        raise Refused(Refusal.NOT_NOW)
    if not (isinstance(action, SetPlaying) and action.who == who):
        require_host(seating, who)
    match action:
        case SetPlaying(person, playing):
            if person not in members.ids or person in members.displays:
                raise Refused(Refusal.NOT_NOW)
            return replace(
                seating, watching=seating.watching - {person} if playing else seating.watching | {person}
            )
        case AddBot(level):
            if level not in limits.levels:
                raise Refused(Refusal.NOT_NOW)
            if len(lineup(seating, limits)) >= limits.most:
                raise Refused(SeatRefusal.NO_FREE_SEAT)
            return _with_bot(seating, level)
        case RemoveBot(bot):
            return replace(seating, bots=tuple(seat for seat in seating.bots if seat.id != bot))
        case _:
            assert_never(action)


def begin(seating: Seating, limits: Limits, *, fill: bool = False) -> Seating:
    """Fix the seats for a match, or a rematch. With `fill`, bots make up the numbers. Raises Refused."""
    while fill and limits.levels and len(lineup(seating, limits)) < limits.least:
        seating = _with_bot(seating, limits.levels[0])
    seats = lineup(seating, limits)
    if len(seats) < limits.least:
        raise Refused(SeatRefusal.TOO_FEW_PLAYERS)
    return replace(seating, seats=seats)


def end(seating: Seating) -> Seating:
    """Back to the lobby. Bots stay, and so do those who chose to watch."""
    return replace(seating, seats=())


def require_host(seating: Seating, who: str) -> None:
    if who != seating.members.host:
        raise Refused(Refusal.NOT_HOST)


def _with_bot(seating: Seating, level: str) -> Seating:
    taken = {seat.id for seat in seating.bots}
    free = next(who for who in map(bot_id, count(1)) if who not in taken)
    return replace(seating, bots=(*seating.bots, Seat(free, level)))
