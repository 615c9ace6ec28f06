"""«Лжец» as the authority runs it."""

from dataclasses import replace
from typing import Literal, assert_never

from base.env import Env
from base.errors import Refused
from base.game import Kept, Members, Refusal, Rules, Standing
from engine import clock as clocks
from engine import seating as seatings
from engine import tasks as task_rules
from engine.clock import Running
from engine.liars_dice import match as matches
from engine.liars_dice import notation, pace
from engine.liars_dice.bids import STARTING_DICE, Bid, Challenge, Move, NextRound
from engine.liars_dice.match import Bidding, Match
from engine.liars_dice.refusals import BidRefusal
from engine.liars_dice.room import (
    LIMITS,
    Action,
    AskBot,
    Configure,
    CupsClosed,
    CupsOpen,
    Hurry,
    NewGame,
    Over,
    Played,
    Room,
    RoomView,
    Start,
)
from engine.liars_dice.scoring import Cup
from engine.liars_dice.state import STATE, State


def _apply(state: State, who: str, action: Action, env: Env, seen: int) -> State:
    room, match = state.room, state.room.match
    if isinstance(action, seatings.SeatAction):
        return replace(state, room=replace(room, seating=seatings.apply(room.seating, who, action, LIMITS)))
    if isinstance(action, task_rules.TaskAction):
        tasks = task_rules.apply(room.tasks, who, action, room.seating, match.owed if match else {}, env.rng)
        return replace(state, room=replace(room, tasks=tasks))
    if seen != room.step:
        raise Refused(Refusal.STALE)
    if isinstance(action, Configure | Start | NewGame):
        seatings.require_host(room.seating, who)
        return _arrange(room, action, env)
    if match is None or isinstance(match.phase, Over):
        raise Refused(BidRefusal.GAME_OVER if match else Refusal.NOT_NOW)
    match action:
        case Bid() | Challenge():
            return _move(state, match, who, action, env)
        case NextRound():
            return _ready(state, match, who, env)
        case AskBot() if room.may_ask_bot(who):
            return _call_bot(state, match, "host")
        case Hurry() if (
            isinstance(match.phase, CupsClosed) and not match.people_in and who in room.pace_setters
        ):
            hurried = replace(match, phase=replace(match.phase, hurried=True))
            return replace(state, room=replace(room, match=hurried))
        case AskBot() | Hurry():
            raise Refused(Refusal.NOT_NOW)
        case _:
            assert_never(action)


def _arrange(room: Room, action: Configure | Start | NewGame, env: Env) -> State:
    match action:
        case NewGame():
            return State(replace(_in_lobby(room), step=room.step + 1))
        case Configure(settings) if room.match is None:
            return State(replace(room, settings=settings))
        case Start(fill) if room.match is None or isinstance(room.match.phase, Over):
            seating = seatings.begin(room.seating, LIMITS, fill=fill)
            counts = (STARTING_DICE,) * len(seating.seats)
            match = Played(seating.seats, room.settings, CupsClosed(counts, env.rng.randrange(len(counts))))
            cups = matches.roll(counts, env.rng)
            return _next_turn(replace(_in_lobby(room), seating=seating), match, cups, env)
    raise Refused(Refusal.NOT_NOW)


def _in_lobby(room: Room) -> Room:
    """A match is kept for its review if every person's place in it was decided."""
    match, previous = room.match, room.previous
    if match and (match.decided or not match.people_in) and match.lines:
        previous = replace(match, phase=CupsOpen(), dealt=room.tasks.dealt)
    tasks = replace(room.tasks, dealt=())
    return replace(room, tasks=tasks, seating=seatings.end(room.seating), match=None, previous=previous)


def _move(state: State, match: Played, who: str, move: Move, env: Env) -> State:
    phase = match.phase
    if not isinstance(phase, CupsClosed):
        raise Refused(BidRefusal.NOT_YOUR_TURN)
    open_round = Match(match.settings.party, Bidding(state.cups, phase.opener, phase.bids))
    after = matches.apply(open_round, match.seat_of(who), move, env)
    stood_in = match.stood_in | {(len(match.lines), len(phase.bids))} if phase.stand_in else match.stood_in
    if isinstance(after.phase, Bidding):
        match = replace(
            match, phase=CupsClosed(phase.counts, phase.opener, after.phase.bids), stood_in=stood_in
        )
        return _next_turn(state.room, match, state.cups, env)
    showdown = after.rounds[-1]
    seconds = pace.showdown_seconds(showdown, bots_alone=not match.people_in)
    match = replace(
        match, phase=CupsOpen(), lines=(*match.lines, notation.write(showdown)), stood_in=stood_in
    )
    return State(replace(_advanced(state.room, match), previous=None), clock=Running(env.now + seconds))


def _ready(state: State, match: Played, who: str, env: Env) -> State:
    room = state.room
    if not isinstance(match.phase, CupsOpen):
        raise Refused(BidRefusal.ROUND_NOT_OVER)
    if who not in room.pace_setters:
        raise Refused(Refusal.NOT_YOUR_MOVE)
    ready = match.phase.ready | {who}
    if ready >= room.pace_setters:
        return _after_showdown(room, match, env)
    return replace(state, room=replace(room, match=replace(match, phase=CupsOpen(ready))))


def _after_showdown(room: Room, match: Played, env: Env) -> State:
    if match.decided:
        return State(_advanced(room, replace(match, phase=Over())))
    match = replace(match, phase=CupsClosed(match.counts, match.rounds[-1].next_opener))
    return _next_turn(room, match, matches.roll(match.counts, env.rng), env)


def _call_bot(state: State, match: Played, why: Literal["timer", "host"]) -> State:
    assert isinstance(match.phase, CupsClosed)
    return State(_advanced(state.room, replace(match, phase=replace(match.phase, stand_in=why))), state.cups)


def _next_turn(room: Room, match: Played, cups: tuple[Cup, ...], env: Env) -> State:
    return State(_advanced(room, match), cups, _turn_clock(match, env))


def _turn_clock(match: Played, env: Env) -> Running | None:
    timer = match.settings.timer
    return Running(env.now + timer) if timer and match.mover in match.people_in else None


def _advanced(room: Room, match: Played) -> Room:
    return replace(room, match=match, step=room.step + 1)


def _tick(state: State, env: Env) -> State:
    match = state.room.match
    if match is None or not clocks.expired(state.clock, env.now):
        return state
    if isinstance(match.phase, CupsClosed):
        return _call_bot(state, match, "timer")
    return _after_showdown(state.room, match, env)


def _gather(state: State, members: Members, _env: Env) -> State:
    return replace(state, room=replace(state.room, seating=seatings.gather(state.room.seating, members)))


def _view(state: State, who: str, now: float) -> RoomView:
    match = state.room.match
    hand = state.cups[match.seat_of(who)] if match and state.cups and who in match.ids else ()
    return RoomView(who, state.room, hand, clocks.time_left(state.clock, now))


def _standing(view: RoomView) -> Standing:
    room, match = view.room, view.room.match
    seats = match.seats if match else seatings.lineup(room.seating, LIMITS)
    seated, bots = frozenset(seat.id for seat in seats), frozenset(seat.id for seat in seats if seat.bot)
    if match is None:
        return Standing(room.step, "lobby", seated, bots=bots)
    over, bids = (
        isinstance(match.phase, Over),
        match.phase.bids if isinstance(match.phase, CupsClosed) else (),
    )
    return Standing(
        room.step,
        "over" if over else "playing",
        seated,
        bots=bots | {match.stand_in} if match.stand_in else bots,
        awaited=frozenset({match.mover} if match.mover else ()),
        winners=frozenset(who for who, left in zip(match.ids, match.counts, strict=True) if over and left),
        moves=(*notation.moves(match.lines), *map(notation.write_bid, bids)),
        time_left=view.time_left,
    )


def _keeps(view: RoomView) -> Kept:
    return "round" if view.room.match and view.room.match.mover else "game"


def _rebuild(view: RoomView, env: Env) -> State:
    """Nobody but the lost host knew the closed cups, so an open round is rolled again."""
    room, match = view.room, view.room.match
    if match is None or not isinstance(match.phase, CupsClosed):
        return State(room, clock=clocks.run(clocks.wind(view.time_left), env.now))
    stood_in = frozenset(move for move in match.stood_in if move[0] < len(match.lines))
    match = replace(
        match, phase=CupsClosed(match.counts, match.phase.opener, rerolled=True), stood_in=stood_in
    )
    room = replace(room, match=match, step=room.step + 1)  # a bid on the old dice is now stale
    return State(room, matches.roll(match.counts, env.rng), _turn_clock(match, env))


def _with_result(lobby: State, state: State) -> State:
    return State(replace(lobby.room, previous=_in_lobby(state.room).previous))


RULES = Rules[State, RoomView, Action](
    name="liars_dice",
    state=STATE,
    view_type=RoomView,
    action_type=Action,
    start=State,
    reset=lambda state: State(Room(state.room.settings, replace(state.room.tasks, dealt=()))),
    gather=_gather,
    apply=_apply,
    tick=_tick,
    view=_view,
    standing=_standing,
    keeps=_keeps,
    rebuild=_rebuild,
    with_result=_with_result,
)
