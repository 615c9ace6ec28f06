"""A match as anyone may know it, with its options; and the view that adds one's own cup."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from base.codec import Between, Length
from base.game import PersonId, bot_number
from engine.liars_dice import notation
from engine.liars_dice.bids import MAX_SEATS, STARTING_DICE, Bid
from engine.liars_dice.scoring import Cup
from engine.liars_dice.table import NO_SEAT, Showdown, View, check_round, follows, seat_to_speak

Level = Literal["easy", "medium", "hard", "master"]
Timer = Literal[15, 30, 60]
TIMERS: tuple[Timer, ...] = (15, 30, 60)
Lines = Annotated[tuple[Annotated[str, Length(1, 1000)], ...], Length(0, STARTING_DICE * MAX_SEATS)]


@dataclass(frozen=True)
class Options:
    level: Level = "medium"
    party: bool = False
    timer: Timer | None = None  # seconds for a person's move


@dataclass(frozen=True)
class Hurry:
    """Cut a bot's pause short, once only bots are left."""


@dataclass(frozen=True)
class CupsClosed:
    """Someone is to speak."""

    counts: tuple[Annotated[int, Between(0, STARTING_DICE)], ...]
    opener: int
    bids: tuple[Bid, ...] = ()
    stand_in: Literal["timer", "host"] | None = None  # why a bot is to make this person's move
    hurried: bool = False  # the bot to move need not pause
    rerolled: bool = False  # the round began again, since a player or the host had gone


@dataclass(frozen=True)
class CupsOpen:
    """The last round lies on the table. Even the match's last one is shown before the result."""

    ready: frozenset[PersonId] = frozenset()


@dataclass(frozen=True)
class Over:
    pass


@dataclass(frozen=True)
class Played:
    """`ids` go by seat, and `lines` are the finished rounds, in `notation`."""

    ids: Annotated[tuple[PersonId, ...], Length(2, MAX_SEATS)]
    options: Options
    phase: CupsClosed | CupsOpen | Over
    lines: Lines = ()
    stood_in: frozenset[tuple[int, int]] = frozenset()  # (round, move) that a bot made for a person
    left: frozenset[int] = frozenset()  # the seats of those who have left

    def __post_init__(self) -> None:
        phase, rounds = self.phase, self.rounds
        if isinstance(phase, CupsClosed):
            check_round([(1,) * count for count in phase.counts], phase.opener, phase.bids)
            if rounds and not follows(rounds[-1], phase.counts, phase.opener):
                raise ValueError("the round does not follow from the one before")
            if any(count and seat in self.left for seat, count in enumerate(phase.counts)):
                raise ValueError("someone who has left has dice")
        elif isinstance(phase, CupsOpen) and not rounds:
            raise ValueError("no round has been played")
        if not len(set(self.ids)) == len(self.ids) == len(self.counts):
            raise ValueError("every player needs a seat")

    @cached_property
    def rounds(self) -> tuple[Showdown, ...]:
        return notation.read_match(self.lines, self.options.party)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        if isinstance(self.phase, CupsClosed):
            return self.phase.counts
        counts = self.rounds[-1].counts_after if self.rounds else (STARTING_DICE,) * len(self.ids)
        return tuple(0 if seat in self.left else count for seat, count in enumerate(counts))

    @cached_property
    def still_in(self) -> frozenset[str]:
        return frozenset(who for who, count in zip(self.ids, self.counts, strict=True) if count)

    @property
    def people_in(self) -> frozenset[str]:
        return frozenset(who for who in self.still_in if not bot_number(who))

    @property
    def decided(self) -> bool:
        return len(self.still_in) < 2

    @cached_property
    def turn(self) -> int | None:
        phase = self.phase
        if not isinstance(phase, CupsClosed):
            return None
        return seat_to_speak(phase.opener, phase.counts, len(phase.bids))

    @property
    def mover(self) -> str | None:
        return None if self.turn is None else self.ids[self.turn]

    @property
    def stand_in(self) -> str | None:
        """The person whose move a bot is about to make."""
        return self.mover if isinstance(self.phase, CupsClosed) and self.phase.stand_in else None

    @property
    def pace_setters(self) -> frozenset[str]:
        """Those whose «Продолжить» ends a showdown: the people still in or, once none is, those who were."""
        stayed = (who for seat, who in enumerate(self.ids) if seat not in self.left and not bot_number(who))
        return self.people_in or frozenset(stayed)

    def seat_of(self, who: str) -> int:
        return self.ids.index(who) if who in self.ids else NO_SEAT

    def seen_from(self, seat: int, hand: Cup = ()) -> View:
        """`hand` is the seat's closed cup. An opened one is known to all."""
        phase, party = self.phase, self.options.party
        if isinstance(phase, CupsClosed):
            return View(seat, party, hand, self.counts, phase.opener, phase.bids, self.turn, self.rounds)
        if not self.rounds:  # all but one left during the first round
            return View(seat, party, (), self.counts, 0, (), None)
        last = self.rounds[-1]
        hand = last.cups[seat] if seat in range(len(self.ids)) else ()
        return View(seat, party, hand, self.counts, last.opener, last.bids, None, self.rounds)


@dataclass(frozen=True)
class Seen:
    """`hand` is the viewer's own closed cup: all that sets one view apart from another."""

    played: Played
    hand: Annotated[tuple[Annotated[int, Between(1, 6)], ...], Length(0, STARTING_DICE)] = ()
    time_left: float | None = None

    def by(self, who: str) -> View:
        return self.played.seen_from(self.played.seat_of(who), self.hand)
