"""«Лжец» from lobby to lobby, as anyone may know it; one member's view of that; and what they may ask for."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from base.codec import Between, Length
from engine.liars_dice import notation
from engine.liars_dice.bids import MAX_SEATS, MIN_SEATS, STARTING_DICE, Bid, Challenge, NextRound
from engine.liars_dice.scoring import Cup
from engine.liars_dice.table import NO_SEAT, Showdown, View, check_round, seat_to_speak
from engine.seating import Limits, PlayerId, Seat, SeatAction, Seating
from engine.tasks import Dealt, TaskAction, Tasks

LIMITS = Limits(MIN_SEATS, MAX_SEATS, levels=("computer",))  # how well they all play is a setting

Level = Literal["easy", "medium", "hard", "master"]
Timer = Literal[15, 30, 60]
TIMERS: tuple[Timer, ...] = (15, 30, 60)
Lines = Annotated[tuple[Annotated[str, Length(1, 1000)], ...], Length(0, STARTING_DICE * MAX_SEATS)]


@dataclass(frozen=True)
class Settings:
    level: Level = "medium"
    party: bool = False
    timer: Timer | None = None  # seconds for a person's move
    for_tasks: bool = False


@dataclass(frozen=True)
class CupsClosed:
    """Someone is to speak."""

    counts: tuple[Annotated[int, Between(0, STARTING_DICE)], ...]
    opener: int
    bids: tuple[Bid, ...] = ()
    stand_in: Literal["timer", "host"] | None = None  # why a bot is to make this person's move
    hurried: bool = False  # the bot to move need not pause
    rerolled: bool = False  # the round began again under a new host


@dataclass(frozen=True)
class CupsOpen:
    """The last round lies on the table. Even the match's last one is shown before the result."""

    ready: frozenset[PlayerId] = frozenset()


@dataclass(frozen=True)
class Over:
    pass


@dataclass(frozen=True)
class Played:
    """A match with who played it, seat by seat. `lines` are its finished rounds, in `notation`."""

    seats: tuple[Seat, ...]
    settings: Settings
    phase: CupsClosed | CupsOpen | Over
    lines: Lines = ()
    stood_in: frozenset[tuple[int, int]] = frozenset()  # (round, move) that a bot made for a person
    dealt: tuple[Dealt, ...] = ()

    def __post_init__(self) -> None:
        phase, rounds = self.phase, self.rounds
        if isinstance(phase, CupsClosed):
            check_round([(1,) * count for count in self.counts], phase.opener, phase.bids)
            if rounds and (phase.counts, phase.opener) != (rounds[-1].counts_after, rounds[-1].next_opener):
                raise ValueError("the round does not follow from the one before")
        elif not rounds or (isinstance(phase, Over) and not self.decided):
            raise ValueError("the phase does not follow from the last round")
        if not len(set(self.ids)) == len(self.seats) == len(self.counts):
            raise ValueError("every player needs a seat")

    @cached_property
    def ids(self) -> tuple[str, ...]:
        return tuple(seat.id for seat in self.seats)

    @cached_property
    def rounds(self) -> tuple[Showdown, ...]:
        return notation.read_match(self.lines, self.settings.party)

    @property
    def counts(self) -> tuple[int, ...]:
        return self.phase.counts if isinstance(self.phase, CupsClosed) else self.rounds[-1].counts_after

    @property
    def decided(self) -> bool:
        return sum(map(bool, self.counts)) == 1

    @cached_property
    def turn(self) -> int | None:
        phase = self.phase
        if not isinstance(phase, CupsClosed):
            return None
        return seat_to_speak(phase.opener, self.counts, len(phase.bids))

    @property
    def mover(self) -> str | None:
        return None if self.turn is None else self.ids[self.turn]

    @property
    def stand_in(self) -> str | None:
        """The person whose move a bot is about to make."""
        return self.mover if isinstance(self.phase, CupsClosed) and self.phase.stand_in else None

    @property
    def people_in(self) -> frozenset[str]:
        return frozenset(
            seat.id for seat, n in zip(self.seats, self.counts, strict=True) if n and not seat.bot
        )

    @property
    def owed(self) -> dict[str, int]:
        """A task for each die that a person lost, unless they won. Empty until the match is over."""
        if not (self.settings.for_tasks and isinstance(self.phase, Over)):
            return {}
        players = zip(self.seats, self.counts, strict=True)
        return {seat.id: STARTING_DICE for seat, left in players if not (left or seat.bot)}

    def seat_of(self, who: str) -> int:
        return self.ids.index(who) if who in self.ids else NO_SEAT

    def seen_from(self, seat: int, hand: Cup = ()) -> View:
        """`hand` is the seat's closed cup. An opened one is known to all."""
        latest = self.phase if isinstance(self.phase, CupsClosed) else self.rounds[-1]
        if isinstance(latest, Showdown) and seat != NO_SEAT:
            hand = latest.cups[seat]
        party = self.settings.party
        return View(seat, party, hand, self.counts, latest.opener, latest.bids, self.turn, self.rounds)


@dataclass(frozen=True)
class Room:
    """With no `match`, everyone is in the lobby."""

    settings: Settings = Settings()
    tasks: Tasks = Tasks()
    seating: Seating = Seating()
    match: Played | None = None
    previous: Played | None = None  # kept until the next match has a round of its own to review
    step: int = 0

    @property
    def to_review(self) -> Played | None:
        """The latest match that has a finished round."""
        return self.match if self.match and self.match.lines else self.previous

    @property
    def pace_setters(self) -> frozenset[str]:
        """Those whose «Продолжить» ends a showdown: the people still in or, once none is, those who were."""
        if self.match is None:
            return frozenset()
        members = self.seating.members
        return self.match.people_in or (members.present & set(self.match.ids)) or frozenset({members.host})

    def may_ask_bot(self, who: str) -> bool:
        match, members = self.match, self.seating.members
        if match is None or who != members.host or match.stand_in:
            return False
        return match.mover in match.people_in - members.present


@dataclass(frozen=True)
class RoomView:
    """`hand` is the viewer's own closed cup: all that sets one view apart from another."""

    you: str
    room: Room
    hand: Annotated[Cup, Length(0, STARTING_DICE)] = ()
    time_left: float | None = None

    def __post_init__(self) -> None:
        if any(die not in range(1, 7) for die in self.hand):
            raise ValueError("no such die")

    @cached_property
    def table(self) -> View | None:
        match = self.room.match
        return match.seen_from(match.seat_of(self.you), self.hand) if match else None


@dataclass(frozen=True)
class Configure:
    settings: Settings


@dataclass(frozen=True)
class Start:
    """From the lobby, or from a result as a rematch. With `fill`, bots make up the numbers."""

    fill: bool = False


@dataclass(frozen=True)
class NewGame:
    """Back to the lobby."""


@dataclass(frozen=True)
class AskBot:
    """The host has a bot make one move for someone who is absent."""


@dataclass(frozen=True)
class Hurry:
    """Cut a bot's pause short, once only bots are left."""


Action = Bid | Challenge | NextRound | AskBot | Hurry | Configure | Start | NewGame | SeatAction | TaskAction
