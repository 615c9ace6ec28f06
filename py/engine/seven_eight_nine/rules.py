"""«Семь-восемь-девять» as the authority runs it."""

from dataclasses import replace
from typing import assert_never

from base.env import Env
from base.errors import Refused
from base.game import Members, Refusal, Rules, Standing
from base.saves import Format
from engine import seating as seatings
from engine import tasks as task_rules
from engine.seven_eight_nine import game as games
from engine.seven_eight_nine.game import Game, Over, Roll, RollRefusal
from engine.seven_eight_nine.room import LIMITS, Action, NewGame, Room, SetRounds, Start, View


def _apply(room: Room, who: str, action: Action, env: Env, seen: int) -> Room:
    if isinstance(action, seatings.SeatAction):
        return replace(room, seating=seatings.apply(room.seating, who, action, LIMITS))
    if isinstance(action, task_rules.TaskAction):
        owed = room.current.owed if room.current else {}
        return replace(room, tasks=task_rules.apply(room.tasks, who, action, room.seating, owed, env.rng))
    if not isinstance(action, SetRounds) and seen != room.step:
        raise Refused(Refusal.STALE)
    if not isinstance(action, Roll):
        seatings.require_host(room.seating, who)
    match action:
        case Roll():
            return _roll(room, who, env)
        case SetRounds(rounds):
            return replace(room, rounds=rounds)
        case Start(starter):
            return _start(room, room.starter if starter is None else starter)
        case NewGame():
            return _to_lobby(room)
        case _:
            assert_never(action)


def _roll(room: Room, who: str, env: Env) -> Room:
    played = room.current
    if played is None or played.roller is None:
        raise Refused(RollRefusal.GAME_OVER)
    if not room.may_roll(who):
        raise Refused(RollRefusal.NOT_YOUR_TURN)
    game = games.apply(played.game, played.ids.index(played.roller), Roll(), env)
    over = len(game.rolls) == game.players * game.rounds
    return replace(
        room, game=game, starter=games.rematch(game).starter if over else room.starter, step=room.step + 1
    )


def _start(room: Room, starter: int) -> Room:
    if room.current and room.current.roller:
        raise Refused(Refusal.NOT_NOW)
    seating = seatings.begin(room.seating, LIMITS)
    game = Game(len(seating.seats), room.rounds, starter % len(seating.seats))
    return replace(_to_lobby(room), seating=seating, game=game, starter=game.starter)


def _to_lobby(room: Room) -> Room:
    finished = room.current if room.current and room.current.roller is None else None
    return replace(
        room,
        tasks=replace(room.tasks, dealt=()),
        seating=seatings.end(room.seating),
        game=None,
        previous=finished or room.previous,
        step=room.step + 1,
    )


def _gather(room: Room, members: Members, _env: Env) -> Room:
    return replace(room, seating=seatings.gather(room.seating, members))


def _standing(view: View) -> Standing:
    room, played = view.room, view.room.current
    if played is None:
        return Standing(
            room.step, "lobby", frozenset(seat.id for seat in seatings.lineup(room.seating, LIMITS))
        )
    phase = played.table.phase
    return Standing(
        room.step,
        "over" if isinstance(phase, Over) else "playing",
        frozenset(played.ids),
        awaited=frozenset({played.roller} if played.roller else ()),
        winners=frozenset(played.ids[seat] for seat in phase.winners)
        if isinstance(phase, Over)
        else frozenset(),
        moves=tuple(f"{first}{second}" for first, second in played.game.rolls),
    )


RULES = Rules[Room, View, Action](
    name="seven_eight_nine",
    state=Format[Room]("seven_eight_nine", Room),
    view_type=View,
    action_type=Action,
    start=Room,
    reset=lambda room: Room(room.rounds, replace(room.tasks, dealt=()), starter=room.starter),
    gather=_gather,
    apply=_apply,
    tick=lambda room, _env: room,
    view=lambda room, who, _now: View(who, room),
    standing=_standing,
    keeps=lambda _view: "game",
    rebuild=lambda view, _env: view.room,
    with_result=lambda lobby, room: replace(lobby, previous=_to_lobby(room).previous),
)
