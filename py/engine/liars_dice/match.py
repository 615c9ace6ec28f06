"""A match with its closed cups. Everyone but its keeper gets a view."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from base.env import Env
from base.errors import Refused
from base.game import require
from engine.clock import Clock, Running
from engine.liars_dice import notation, pace
from engine.liars_dice.bids import STARTING_DICE, Action, Bid, NextRound, objection
from engine.liars_dice.played import CupsClosed, CupsOpen, Level, Options, Over, Played, Timer
from engine.liars_dice.refusals import BidRefusal
from engine.liars_dice.scoring import Cup
from engine.liars_dice.table import Showdown, View, check_round, dice_counts, first_in


@dataclass(frozen=True)
class Match:
    """`cups` go by seat, and are empty unless they are closed. `clock` is a turn's or a showdown's."""

    played: Played
    cups: tuple[Cup, ...] = ()
    clock: Clock = None

    def __post_init__(self) -> None:
        phase = self.played.phase
        if dice_counts(self.cups) != (phase.counts if isinstance(phase, CupsClosed) else ()):
            raise ValueError("the cups are not the round's")
        if isinstance(phase, CupsClosed):
            check_round(self.cups, phase.opener, ())


def start(
    seats: int | Sequence[str], party: bool, env: Env, level: Level = "medium", timer: Timer | None = None
) -> Match:
    """Five dice each, and a random opener. `seats` is how many play, or who does."""
    ids = tuple(map(str, range(seats)) if isinstance(seats, int) else seats)
    counts = (STARTING_DICE,) * len(ids)
    cups, phase = roll(counts, env.rng), CupsClosed(counts, env.rng.randrange(len(ids)))
    return _to_speak(Played(ids, Options(level, party, timer), phase), cups, env)


def apply(match: Match, seat: int, action: Action, env: Env) -> Match:
    """The match after `seat` has acted, or Refused. Any seat may call for the next round."""
    played, phase = match.played, match.played.phase
    require(not played.decided, BidRefusal.GAME_OVER)
    if isinstance(action, NextRound):
        require(isinstance(phase, CupsOpen), BidRefusal.ROUND_NOT_OVER)
        return after_showdown(played, env)
    if not isinstance(phase, CupsClosed) or seat != played.turn:
        raise Refused(BidRefusal.NOT_YOUR_TURN)
    if phase.stand_in:
        played = replace(played, stood_in=played.stood_in | {(len(played.lines), len(phase.bids))})
    if isinstance(action, Bid):
        if reason := objection(action, phase.bids[-1] if phase.bids else None, phase.counts):
            raise Refused(reason)
        phase = CupsClosed(phase.counts, phase.opener, (*phase.bids, action))
        return _to_speak(replace(played, phase=phase), match.cups, env)
    require(phase.bids, BidRefusal.NOTHING_TO_CHALLENGE)
    showdown = Showdown(match.cups, phase.opener, phase.bids, played.options.party)
    seconds = pace.showdown_seconds(showdown, bots_alone=not played.people_in)
    played = replace(played, phase=CupsOpen(), lines=(*played.lines, notation.write(showdown)))
    return Match(played, clock=Running(env.now + seconds))


def view(match: Match, seat: int) -> View:
    """A seat that is not at the table sees no cup."""
    return match.played.seen_from(seat, match.cups[seat] if seat in range(len(match.cups)) else ())


def after_showdown(played: Played, env: Env) -> Match:
    if played.decided:
        return Match(replace(played, phase=Over()))
    phase = CupsClosed(played.counts, first_in(played.rounds[-1].loser, played.counts))
    return _to_speak(replace(played, phase=phase), roll(played.counts, env.rng), env)


def leave(match: Match, seat: int, env: Env) -> Match:
    """They are out. The bids were about their dice too, so an open round is rolled again."""
    played = match.played
    if played.turn is None or not played.counts[seat]:
        return replace(match, played=replace(played, left=played.left | {seat}))
    return roll_again(played, env, left=played.left | {seat})


def roll_again(played: Played, env: Env, left: frozenset[int] = frozenset()) -> Match:
    """The open round, without the seats that have `left`."""
    assert isinstance(played.phase, CupsClosed)
    counts = tuple(0 if seat in left else count for seat, count in enumerate(played.counts))
    stood_in, left = frozenset(it for it in played.stood_in if it[0] < len(played.lines)), played.left | left
    if sum(map(bool, counts)) < 2:
        return Match(replace(played, phase=Over(), stood_in=stood_in, left=left))
    phase = CupsClosed(counts, first_in(played.phase.opener, counts), rerolled=True)
    return _to_speak(replace(played, phase=phase, stood_in=stood_in, left=left), roll(counts, env.rng), env)


def roll(counts: Sequence[int], rng: Random) -> tuple[Cup, ...]:
    return tuple(tuple(sorted(rng.randint(1, 6) for _ in range(count))) for count in counts)


def _to_speak(played: Played, cups: tuple[Cup, ...], env: Env) -> Match:
    timer = played.options.timer if played.mover in played.people_in else None
    return Match(played, cups, Running(env.now + timer) if timer else None)
