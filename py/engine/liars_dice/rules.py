"""«Лжец» as the authority runs it: a match, with people who take their time."""

from dataclasses import replace
from typing import Literal

from base.env import Env
from base.errors import Refused
from base.game import Refusal, Rules, Seat, Seats, Standing, require
from base.saves import Format
from engine import clock as clocks
from engine.liars_dice import match as matches
from engine.liars_dice import released
from engine.liars_dice.bids import MAX_SEATS, MIN_SEATS, STARTING_DICE, Action, NextRound
from engine.liars_dice.match import Match
from engine.liars_dice.played import CupsClosed, CupsOpen, Hurry, Options, Over, Seen
from engine.liars_dice.refusals import BidRefusal


def _apply(match: Match, who: str, action: Action | Hurry, env: Env) -> Match:
    played, phase = match.played, match.played.phase
    if isinstance(action, Hurry):
        if not isinstance(phase, CupsClosed) or played.people_in or who not in played.pace_setters:
            raise Refused(Refusal.NOT_NOW)
        return replace(match, played=replace(played, phase=replace(phase, hurried=True)))
    if not (isinstance(action, NextRound) and isinstance(phase, CupsOpen)):
        return matches.apply(match, played.seat_of(who), action, env)
    require(who in played.pace_setters, BidRefusal.NOT_YOUR_TURN)
    if phase.ready | {who} >= played.pace_setters:
        return matches.after_showdown(played, env)
    return replace(match, played=replace(played, phase=CupsOpen(phase.ready | {who})))


def _call_bot(match: Match, why: Literal["timer", "host"]) -> Match:
    assert isinstance(match.played.phase, CupsClosed)
    return Match(replace(match.played, phase=replace(match.played.phase, stand_in=why)), match.cups)


def _tick(match: Match, env: Env) -> Match:
    if not clocks.expired(match.clock, env.now):
        return match
    return _call_bot(match, "timer") if match.cups else matches.after_showdown(match.played, env)


def _view(match: Match, who: str, now: float) -> Seen:
    played = match.played
    hand = match.cups[played.seat_of(who)] if match.cups and who in played.ids else ()
    return Seen(played, hand, clocks.time_left(match.clock, now))


def _standing(seen: Seen) -> Standing:
    played, phase, rounds = seen.played, seen.played.phase, len(seen.played.lines)
    seats = tuple(Seat(who) for seat, who in enumerate(played.ids) if seat not in played.left)
    if isinstance(phase, Over):
        winners = played.still_in if played.decided else frozenset()
        return Standing(seats, winners=winners, owed=dict.fromkeys(played.ids, STARTING_DICE))
    if isinstance(phase, CupsOpen):
        return Standing(seats, rounds, time_left=seen.time_left)
    mover = frozenset(filter(None, [played.mover]))
    return Standing(
        seats,
        (rounds, phase.counts, len(phase.bids), phase.stand_in),
        awaited=mover,
        private=not phase.stand_in,
        secrets={who: who for who in played.ids if who in played.still_in},
        stand_ins=mover if phase.stand_in else frozenset(),
        time_left=seen.time_left,
    )


def _rebuild(seen: Seen, env: Env) -> Match:
    """Nobody but the lost host knew the closed cups."""
    if seen.played.mover:
        return matches.roll_again(seen.played, env)
    return Match(seen.played, clock=clocks.run(clocks.wind(seen.time_left), env.now))


RULES = Rules[Options, Match, Seen, Action | Hurry](
    name="liars_dice",
    options=Format[Options]("liars_dice", Options),
    state=Format[Match]("liars_dice", Match, (released.seat_the_players, released.state)),
    views=Format[Seen]("liars_dice", Seen, (released.view,)),
    actions=Action | Hurry,
    seats=lambda _options, _people: Seats(MIN_SEATS, MAX_SEATS, bots="always", filled=3),
    begin=lambda it, lineup, _words, env: matches.start(lineup.ids, it.party, env, it.level, it.timer),
    apply=_apply,
    without=lambda match, _who, _env: _call_bot(match, "host"),
    leave=lambda match, who, env: matches.leave(match, match.played.seat_of(who), env),
    view=_view,
    standing=_standing,
    rebuild=_rebuild,
    keeps=lambda seen: "round" if seen.played.mover else "game",
    tick=_tick,
)
