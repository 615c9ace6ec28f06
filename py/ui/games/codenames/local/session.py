"""Runs a room on this device, standing where a host would: between the desk, the bots and the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from base.errors import Refused
from base.saves import Format
from engine.codenames import room as rooms
from engine.codenames.room import Room
from engine.codenames.settings import Settings
from engine.codenames.view import Lobby, Over, Playing, View
from ui.core.effects import After, Bookmark, Effect, KeepAwake, Notify, Save
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.codenames import bot_turns, player
from ui.games.codenames import station as stations
from ui.games.codenames.local import lineup as lineups
from ui.games.codenames.local.lineup import Lineup
from ui.games.codenames.people import People

ANOTHER_TAB = Text(
    "Эту партию продолжили в другой вкладке. Вот что в ней сейчас.",
    "This game has moved on in another tab. Here is where it stands.",
)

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
    station: stations.Station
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


Message = Arrange | Pulse | Hold | HeldLong | ShowCode | stations.Message


def start(mode: Mode, ctx: Context) -> Step[Session]:
    room = _kept(mode, ctx)
    if room is None or room.game is None:
        room = lineups.arrange(lineups.of(room) if room else Lineup(mode.lineups[0]), Settings(), ctx)
    session = Session(mode, room, lineups.shared_view(room, ctx.now), stations.Station())
    return _moved(session, room, ctx, first=True)


def update(session: Session, message: Message, ctx: Context) -> Step[Session]:
    room = _played_elsewhere(session, ctx)
    if room is None:
        return _take(session, message, ctx)
    session, effects = _moved(session, room, ctx)
    if isinstance(message, player.Move | Arrange):
        return session, [*effects, Notify(ctx.say(ANOTHER_TAB))]
    session, more = _take(session, message, ctx)
    return session, [*effects, *more]


def close(session: Session, ctx: Context) -> list[Effect]:
    """A finished game has been seen; next time starts at the set-up."""
    if _played_elsewhere(session, ctx):
        return []
    room = session.room
    if isinstance(session.view.stage, Over):
        room = lineups.arrange(lineups.of(room), room.settings, ctx)
    return [Save(session.mode.saved, rooms.suspend(room, ctx.now))]


def _kept(mode: Mode, ctx: Context) -> Room | None:
    room = ctx.load(mode.saved)
    if room and lineups.of(room).people in mode.lineups and lineups.is_seated(room):
        return rooms.resume(room, ctx.now)
    return None


def _played_elsewhere(session: Session, ctx: Context) -> Room | None:
    """Every move is saved at once, so a save that differs by more than its clock is another tab's."""
    room = _kept(session.mode, ctx)
    return room if room and not rooms.same_position(room, session.room) else None


def _take(session: Session, message: Message, ctx: Context) -> Step[Session]:
    if isinstance(message, stations.Message):
        station, effects = stations.update(session.station, message, session.view, PEOPLE, ctx)
        return _carry_out(replace(session, station=station), effects, ctx)
    match message:
        case Arrange(lineup):
            return _moved(session, lineups.arrange(lineup, session.room.settings, ctx), ctx)
        case Pulse(serial):
            if serial != session.pulse:
                return session, ()
            return _moved(session, rooms.tick(session.room, ctx), ctx)
        case Hold(down):
            session = replace(session, press=session.press + 1, peeking=False)
            return session, [After(_HOLD_SECONDS, HeldLong(session.press))] if down else ()
        case HeldLong(press):
            return replace(session, peeking=session.peeking or press == session.press), ()
        case ShowCode(on):
            return replace(session, showing_code=on and isinstance(session.view.stage, Playing)), ()


def _carry_out(session: Session, effects: Sequence[Effect], ctx: Context) -> Step[Session]:
    """Moves go to the rules; every other effect goes on."""
    passed: list[Effect] = []
    for effect in effects:
        if isinstance(effect, player.Act | bot_turns.ActAs):
            session, more = _apply(session, effect, ctx)
            passed += more
        else:
            passed.append(effect)
    return session, passed


def _apply(session: Session, move: player.Act | bot_turns.ActAs, ctx: Context) -> Step[Session]:
    try:
        if isinstance(move, player.Act):
            room = lineups.act(session.room, move.action, move.seen, ctx)
        else:
            room = rooms.apply(session.room, move.who, move.action, ctx, move.seen)
    except Refused as refusal:
        if isinstance(move, bot_turns.ActAs):  # the clock got there first
            return _moved(session, rooms.tick(session.room, ctx), ctx)
        station, effects = stations.refused(session.station, refusal.reason, ctx)
        return replace(session, station=station), effects
    if room.game is None and not isinstance(session.view.stage, Lobby):
        room = lineups.arrange(lineups.of(room), room.settings, ctx)
    return _moved(session, room, ctx)


def _moved(session: Session, room: Room, ctx: Context, first: bool = False) -> Step[Session]:
    view = lineups.shared_view(room, ctx.now)
    old, bot_views = None if first else session.view, lineups.bot_views(room, ctx.now)
    station, reactions = stations.observe(session.station, old, view, bot_views, PEOPLE, ctx)
    session = replace(session, room=room, view=view, station=station, pulse=session.pulse + 1)
    playing = isinstance(view.stage, Playing)
    if not playing:  # or the next board would open with its key on show
        session = replace(session, peeking=False, showing_code=False)
    effects: list[Effect] = [
        Save(session.mode.saved, rooms.suspend(room, ctx.now)),
        Bookmark(session.mode.route if playing else None),
        KeepAwake(playing),
    ]
    if isinstance(view.stage, Playing) and view.stage.ticking and view.stage.time_left is not None:
        effects.append(After(min(view.stage.time_left, _SAVE_CLOCK_SECONDS), Pulse(session.pulse)))
    return _carry_out(session, [*effects, *reactions], ctx)
