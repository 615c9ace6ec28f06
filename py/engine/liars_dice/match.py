"""A match with its closed cups. Everyone but its keeper gets a `View`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import assert_never

from base.env import Env
from base.errors import Refused
from engine.liars_dice.bids import STARTING_DICE, Action, Bid, Challenge, NextRound, objection
from engine.liars_dice.refusals import BidRefusal
from engine.liars_dice.scoring import Cup
from engine.liars_dice.table import Showdown, View, check_round, dice_counts, seat_to_speak


@dataclass(frozen=True)
class Bidding:
    """The cups are closed and someone is to speak."""

    cups: tuple[Cup, ...]
    opener: int
    bids: tuple[Bid, ...] = ()

    def __post_init__(self) -> None:
        check_round(self.cups, self.opener, self.bids)

    @property
    def counts(self) -> tuple[int, ...]:
        return dice_counts(self.cups)

    @property
    def turn(self) -> int:
        return seat_to_speak(self.opener, self.counts, len(self.bids))


@dataclass(frozen=True)
class CupsOpen:
    """The last round lies on the table, and another will follow."""


@dataclass(frozen=True)
class Over:
    """The last round left one player with dice."""


@dataclass(frozen=True)
class Match:
    party: bool
    phase: Bidding | CupsOpen | Over
    rounds: tuple[Showdown, ...] = ()

    def __post_init__(self) -> None:
        played: list[Showdown | Bidding] = [*self.rounds]
        if isinstance(self.phase, Bidding):
            played.append(self.phase)
        elif not self.rounds or self.phase != _phase_after(self.rounds[-1]):
            raise ValueError("the phase does not follow from the last round")
        if any(past.party != self.party for past in self.rounds):
            raise ValueError("the scoring changed during the match")
        for before, after in zip(self.rounds, played[1:], strict=False):
            if (after.counts, after.opener) != (before.counts_after, before.next_opener):
                raise ValueError("a round does not follow from the one before")


def start(seats: int, party: bool, env: Env) -> Match:
    """Five dice each, and a random opener."""
    return Match(party, Bidding(roll([STARTING_DICE] * seats, env.rng), env.rng.randrange(seats)))


def apply(match: Match, seat: int, action: Action, env: Env) -> Match:
    """The match after `seat` has acted, or Refused. Any seat may call for the next round."""
    phase = match.phase
    if isinstance(phase, Over):
        raise Refused(BidRefusal.GAME_OVER)
    if isinstance(action, NextRound):
        if not isinstance(phase, CupsOpen):
            raise Refused(BidRefusal.ROUND_NOT_OVER)
        last = match.rounds[-1]
        return replace(match, phase=Bidding(roll(last.counts_after, env.rng), last.next_opener))
    if not isinstance(phase, Bidding) or seat != phase.turn:
        raise Refused(BidRefusal.NOT_YOUR_TURN)
    match action:
        case Bid():
            if reason := objection(action, phase.bids[-1] if phase.bids else None, phase.counts):
                raise Refused(reason)
            return replace(match, phase=replace(phase, bids=(*phase.bids, action)))
        case Challenge():
            if not phase.bids:
                raise Refused(BidRefusal.NOTHING_TO_CHALLENGE)
            showdown = Showdown(phase.cups, phase.opener, phase.bids, match.party)
            return replace(match, phase=_phase_after(showdown), rounds=(*match.rounds, showdown))
        case _:
            assert_never(action)


def view(match: Match, seat: int) -> View:
    """A seat that is not at the table sees no cup."""
    current = match.phase if isinstance(match.phase, Bidding) else match.rounds[-1]
    return View(
        seat=seat,
        party=match.party,
        hand=current.cups[seat] if seat in range(len(current.cups)) else (),
        counts=current.counts if isinstance(current, Bidding) else current.counts_after,
        opener=current.opener,
        bids=current.bids,
        turn=current.turn if isinstance(current, Bidding) else None,
        rounds=match.rounds,
    )


def roll(counts: Sequence[int], rng: Random) -> tuple[Cup, ...]:
    return tuple(tuple(sorted(rng.randint(1, 6) for _ in range(count))) for count in counts)


def _phase_after(showdown: Showdown) -> CupsOpen | Over:
    return CupsOpen() if sum(map(bool, showdown.counts_after)) > 1 else Over()
