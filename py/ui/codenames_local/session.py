"""Runs a room on this device, standing where a host would: between the desk, the bots and the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from base.errors import Refused
from base.saves import Format
from engine.codenames import room as rooms
from engine.codenames.room import Room
from engine.codenames.settings import Settings
from engine.codenames.view import Lobby, Over, Playing, View
from ui.codenames import bot_turns, desk
from ui.codenames.people import People
from ui.codenames_local import lineup as lineups
from ui.codenames_local.lineup import Lineup
from ui.effects import After, Bookmark, Effect, KeepAwake, Save
from ui.screen import Context, Step

PEOPLE = People(local=True)

_HOLD_SECONDS = 0.4  # so that a brush of the hand shows nothing
_SAVE_CLOCK_SECONDS = 1.0


@dataclass(frozen=True)
class Mode:
    route: str
    saved: Format[Room]
    lineups: Sequence[tuple[str, ...]]


@dataclass(frozen=True)
class Session:
    """`view` is what the desk last saw. `press` counts presses and releases of the key's control."""

    mode: Mode
    room: Room
    view: View
    desk: desk.Desk
    bots: bot_turns.BotTurns
    pulse: int = 0
    press: int = 0
    peeking: bool = False
    showing_code: bool = False


@dataclass(frozen=True)
class Arrange:
    lineup: Lineup


@dataclass(frozen=True)
class Pulse:
    serial: int


@dataclass(frozen=True)
class Hold:
    down: bool


@dataclass(frozen=True)
class HeldLong:
    press: int


@dataclass(frozen=True)
class ShowCode:
    on: bool


Message = Arrange | Pulse | Hold | HeldLong | ShowCode | desk.Message | bot_turns.Message


def start(mode: Mode, ctx: Context) -> Step[Session]:
    kept = ctx.load(mode.saved)
    lineup = lineups.of(kept) if kept else None
    if kept is None or lineup is None or lineup.people not in mode.lineups:
        room = lineups.arrange(Lineup(mode.lineups[0]), Settings(), ctx)
    elif isinstance(lineups.shared_view(kept, ctx.now).stage, Playing | Over):
        room = rooms.resume(kept, ctx.now)
    else:
        room = lineups.arrange(lineup, Settings(), ctx)
    session = Session(mode, room, lineups.shared_view(room, ctx.now), desk.Desk(), bot_turns.BotTurns())
    return _moved(session, room, ctx, first=True)


def update(session: Session, message: Message, ctx: Context) -> Step[Session]:
    if isinstance(message, desk.Message):
        model, effects = desk.update(session.desk, message, session.view, PEOPLE, ctx)
        return _carry_out(replace(session, desk=model), effects, ctx)
    if isinstance(message, bot_turns.Message):
        bots, effects = bot_turns.update(session.bots, message, ctx)
        return _carry_out(replace(session, bots=bots), effects, ctx)
    match message:
        case Arrange(lineup):
            return _moved(session, lineups.arrange(lineup, session.room.settings, ctx), ctx)
        case Pulse(serial):
            return (
                _moved(session, rooms.tick(session.room, ctx), ctx)
                if serial == session.pulse
                else (session, ())
            )
        case Hold(down):
            session = replace(session, press=session.press + 1, peeking=False)
            return session, [After(_HOLD_SECONDS, HeldLong(session.press))] if down else ()
        case HeldLong(press):
            return replace(session, peeking=session.peeking or press == session.press), ()
        case ShowCode(on):
            return replace(session, showing_code=on), ()


def close(session: Session, ctx: Context) -> list[Effect]:
    """A finished game has been seen; next time starts at the set-up."""
    room = session.room
    if isinstance(session.view.stage, Over):
        room = lineups.arrange(lineups.of(room), room.settings, ctx)
    return [Save(session.mode.saved, rooms.suspend(room, ctx.now))]


def _carry_out(session: Session, effects: Sequence[Effect], ctx: Context) -> Step[Session]:
    """Moves go to the rules; every other effect goes on."""
    passed: list[Effect] = []
    for effect in effects:
        if isinstance(effect, desk.Act | bot_turns.ActAs):
            session, more = _apply(session, effect, ctx)
            passed += more
        else:
            passed.append(effect)
    return session, passed


def _apply(session: Session, move: desk.Act | bot_turns.ActAs, ctx: Context) -> Step[Session]:
    try:
        if isinstance(move, desk.Act):
            room = lineups.act(session.room, move.action, move.seen, ctx)
        else:
            room = rooms.apply(session.room, move.who, move.action, ctx, move.seen)
    except Refused as refusal:
        if isinstance(move, bot_turns.ActAs):  # the clock got there first
            return _moved(session, rooms.tick(session.room, ctx), ctx)
        model, effects = desk.refused(session.desk, refusal.reason, ctx)
        return replace(session, desk=model), effects
    if room.game is None and not isinstance(session.view.stage, Lobby):
        room = lineups.arrange(lineups.of(room), room.settings, ctx)
    return _moved(session, room, ctx)


def _moved(session: Session, room: Room, ctx: Context, first: bool = False) -> Step[Session]:
    view = lineups.shared_view(room, ctx.now)
    model, desk_effects = desk.observe(session.desk, None if first else session.view, view, PEOPLE, ctx)
    bots, bot_effects = bot_turns.observe(session.bots, lineups.bot_views(room, ctx.now), ctx)
    session = replace(session, room=room, view=view, desk=model, bots=bots, pulse=session.pulse + 1)
    playing = isinstance(view.stage, Playing)
    effects: list[Effect] = [
        Save(session.mode.saved, rooms.suspend(room, ctx.now)),
        Bookmark(session.mode.route if playing else None),
        KeepAwake(playing),
    ]
    if isinstance(view.stage, Playing) and view.stage.ticking and view.stage.time_left is not None:
        # Late enough for the desk's own beat to come first, once a second.
        effects.append(
            After(
                min(view.stage.time_left, view.stage.time_left % 1 + _SAVE_CLOCK_SECONDS),
                Pulse(session.pulse),
            )
        )
    return _carry_out(session, [*effects, *desk_effects, *bot_effects], ctx)
