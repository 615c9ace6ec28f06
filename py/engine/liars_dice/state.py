"""What only the authority knows: the room together with its closed cups."""

from dataclasses import dataclass
from typing import Any

from base import codec
from base.game import bot_id
from base.saves import Format
from engine.clock import Clock, Running
from engine.liars_dice import notation, pace
from engine.liars_dice.match import Bidding, Match
from engine.liars_dice.room import LIMITS, CupsClosed, CupsOpen, Level, Over, Played, Room, Settings
from engine.liars_dice.scoring import Cup
from engine.liars_dice.table import check_round, dice_counts
from engine.seating import Seat, Seating


@dataclass(frozen=True)
class State:
    """`cups` go by seat, and are empty unless they are closed. `clock` is a turn's or a showdown's."""

    room: Room = Room()
    cups: tuple[Cup, ...] = ()
    clock: Clock = None

    def __post_init__(self) -> None:
        match = self.room.match
        if match and isinstance(match.phase, CupsClosed):
            check_round(self.cups, match.phase.opener, ())
            if dice_counts(self.cups) != match.counts:
                raise ValueError("the cups are not the round's")
        elif self.cups:
            raise ValueError("no cup is closed")


@dataclass(frozen=True)
class _AgainstTheComputer:
    """Version 1 of the format: one person, in the first seat."""

    person: str
    level: Level
    match: Match


def _seat_the_players(data: Any) -> Any:
    old = codec.decode(_AgainstTheComputer, data)
    open_round, rounds = old.match.phase, old.match.rounds
    cups = open_round.cups if isinstance(open_round, Bidding) else ()
    bots = tuple(Seat(bot_id(seat), LIMITS.levels[0]) for seat in range(1, len(cups or rounds[-1].cups)))
    phase: CupsClosed | CupsOpen | Over = Over()
    clock = None
    if isinstance(open_round, Bidding):
        phase = CupsClosed(open_round.counts, open_round.opener, open_round.bids)
    elif sum(map(bool, rounds[-1].counts_after)) > 1:
        phase, clock = CupsOpen(), Running(pace.showdown_seconds(rounds[-1], bots_alone=False))
    settings, seats = Settings(old.level, old.match.party), (Seat(old.person), *bots)
    match = Played(seats, settings, phase, tuple(map(notation.write, rounds)))
    room = Room(settings, seating=Seating(bots=bots, seats=seats), match=match)
    return codec.encode(State, State(room, cups, clock))


STATE = Format[State]("liars_dice", State, (_seat_the_players,))
