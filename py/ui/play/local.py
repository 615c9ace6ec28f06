"""Runs the room on this device, standing where a host would: between the shell, the bots and the authority.

Every change is saved before it is shown. So a save that differs from ours by more than its clock is another
tab's, and the newer one: it is taken up, and a move made while looking at the old one is dropped.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from base.errors import Refused
from base.saves import Format
from engine.room.actions import AddPerson, ChooseGame, Dismiss, End, Name, Sit
from engine.room.authority import Authority
from engine.room.room import Members
from engine.room.saves import SavedRoom
from ui.core.effects import After, Ask, Bookmark, Effect, Erase, Go, KeepAwake, Notify, Relayed, Return, Save
from ui.core.node import Node
from ui.core.screen import Context, Quiet, Screen, Step
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import page
from ui.play import bots, catalogue, company
from ui.play import shell as shells
from ui.play.box import Way
from ui.play.company import COMPANY, Company
from ui.play.contract import Act, Begin, BotAct
from ui.play.headcount import HEADCOUNT
from ui.play.scene import Scene
from ui.play.tasks.saves import TASKS

ANOTHER_TAB = Text(
    "Эту партию продолжили в другой вкладке. Вот что в ней сейчас.",
    "This game has moved on in another tab. Here is where it stands.",
)
ERASED = Text("Эту партию стёрли в другой вкладке.", "This game was erased in another tab.")
LEAVE_QUESTION = Text("Выйти из партии?", "Leave the game?")

LEAVE = Return("/", anywhere=True)
_SAVE_CLOCK_SECONDS = 1.0
_LOOK_AGAIN_SECONDS = 0.25
_SHORTEST_PAUSE = 0.001  # rounding can leave a time too short to move any clock


@dataclass(frozen=True)
class Place:
    """One way to play a game, and where its match is stored."""

    game: str
    route: str
    saved: Format[SavedRoom]

    @property
    def way(self) -> Way:
        return next(way for way in catalogue.box(self.game).ways if way.route == self.route)


@dataclass(frozen=True)
class Pulse(Quiet):
    serial: int


@dataclass(frozen=True)
class Runner:
    """`company` and `match` are as this tab last wrote them. The clock was last moved on at `at`."""

    place: Place
    company: Company
    match: SavedRoom | None = field(compare=False)
    shell: shells.Shell
    pulse: int = field(compare=False)
    authority: Authority = field(compare=False)
    at: float = field(compare=False)

    @property
    def scene(self) -> Scene[Any]:
        return self.shell.scene


def screen(game: str, route: str, saved: Format[SavedRoom], *, starts: bool = False) -> Screen[Runner]:
    """With `starts`, it goes past the lobby by itself."""
    place = Place(game, route, saved)

    def open_(_path: str, ctx: Context) -> Step[Runner]:
        runner, effects = _show(None, place, _load(place, ctx), ctx)
        return runner, [*effects, *([_Later(Begin())] if starts and runner.match is None else [])]

    return Screen(catalogue.box(game).title, open_, update, view, close=close)


@dataclass(frozen=True)
class _Later(Relayed):
    """Behind the moves that set the lobby as it last was."""

    message: Relayed


def peek(game: str, route: str, saved: Format[SavedRoom], ctx: Context) -> Scene[Any]:
    """What its screen would show, for the pages around it."""
    return _scene(_load(Place(game, route, saved), ctx), ctx)


def update(runner: Runner, message: object, ctx: Context) -> Step[Runner]:
    shared, match = ctx.load(COMPANY), ctx.load(runner.place.saved)
    if shared is None:
        return runner, [Notify(ctx.say(ERASED)), Return("/")]
    moved_on = _position(match) != _position(runner.match)
    if (
        not moved_on
        and shared == runner.company
        and (ctx.load(TASKS) or ()) == runner.authority.room.tasks.own
    ):
        return _take(runner, message, ctx)
    loaded = _load(runner.place, ctx)
    loaded = loaded.with_room(replace(loaded.room, ages=runner.authority.room.ages), ctx.rng)
    is_dropped = moved_on and _is_move(runner, message, ctx)
    runner, effects = _show(runner, runner.place, loaded, ctx, elsewhere=moved_on)
    if is_dropped:
        return runner, [*effects, Notify(ctx.say(ANOTHER_TAB))]
    runner, more = _take(runner, message, ctx)
    if moved_on and any(isinstance(effect, Act) for effect in more):
        return runner, [*effects, Notify(ctx.say(ANOTHER_TAB))]
    return runner, [*effects, *more]


def view(runner: Runner, ctx: Context) -> Node:
    frame = shells.view(runner.shell, None, ctx)
    ask = Ask(ctx.say(LEAVE_QUESTION), ctx.say(common.EXIT), LEAVE, common.about_leaving_a_game(ctx))
    return page(
        ctx,
        frame.title or ctx.say(catalogue.box(runner.place.game).title),
        frame.body,
        back=ask if _is_unfinished(runner.authority) else LEAVE,
        tools=frame.tools,
        kind=frame.kind,
    )


def close(runner: Runner, ctx: Context) -> list[Effect]:
    """A finished match is closed, so that the next visit does not open on its result."""
    if ctx.load(COMPANY) != runner.company or _position(ctx.load(runner.place.saved)) != _position(
        runner.match
    ):
        return []
    authority = _caught_up(runner, ctx)
    if authority.match and not _is_unfinished(authority):
        authority = authority.apply(authority.room.leader, "", End(), authority.moment, ctx.rng)
    return _saves(runner.place, runner.authority, authority, ctx)[-1]


def _take(runner: Runner, message: object, ctx: Context) -> Step[Runner]:
    match message:
        case _Later(later):
            return runner, [later]
        case Act(ChooseGame(game)):
            return runner, [Go(catalogue.box(game).way_for(len(runner.scene.here)).route, replace=True)]
        case Act():
            return _act(runner, message, ctx)
        case BotAct(who, action, seen):
            authority = _caught_up(runner, ctx)
            with suppress(Refused):  # the clock got there first
                authority = authority.apply_bot(who, action, seen, ctx.rng)
            return _show(runner, runner.place, authority, ctx)
        case Pulse(serial):
            return _keep_time(runner, ctx) if serial == runner.pulse else (runner, ())
        case bots.Think() if _is_waiting(runner.shell, ctx):
            return runner, [After(_LOOK_AGAIN_SECONDS, message)]
    if not shells.handles(runner.shell, message):
        raise TypeError(f"no handler for {message!r}")
    shell, effects = shells.update(runner.shell, message, ctx)
    return replace(runner, shell=shell), effects


def _act(runner: Runner, act: Act, ctx: Context) -> Step[Runner]:
    runner, scene = replace(runner, shell=shells.acted(runner.shell, act)), runner.scene
    authority = _caught_up(runner, ctx)
    try:
        moved = authority.apply(
            scene.sight.member, act.who or scene.me, act.action, scene.moment, ctx.rng, act.parcel
        )
    except Refused as refusal:
        if authority.moment != scene.moment:  # the clock got there first, and its timer is late
            return _show(runner, runner.place, authority, ctx)
        shell, effects = shells.refused(runner.shell, refusal.reason, ctx)
        return replace(runner, shell=shell), effects
    if isinstance(act.action, AddPerson) and runner.place.way.against_bots and moved.match is None:
        first, *_, new = moved.room.company
        moved = moved.apply(scene.sight.member, "", Sit(new.id, first.team), scene.moment, ctx.rng)
    counted = len(moved.room.company) if isinstance(act.action, AddPerson | Dismiss | Name) else None
    return _show(runner, runner.place, moved, ctx, headcount=counted)


def _keep_time(runner: Runner, ctx: Context) -> Step[Runner]:
    """While only the clock moves, the scene stays true, since it counts down by itself."""
    authority, waiting = _caught_up(runner, ctx), _is_waiting(runner.shell, ctx)
    runs_as_shown = waiting == (runner.scene.stopped_at is not None) and ctx.shown_at <= runner.at
    if not (runs_as_shown and authority.same_position(runner.authority)):
        return _show(runner, runner.place, authority, ctx)
    shared, match, effects = _saves(runner.place, runner.authority, authority, ctx)
    later = replace(runner, company=shared, match=match, authority=authority, at=ctx.now)
    return later, [*effects, *_next_pulse(later)]


def _next_pulse(runner: Runner) -> list[Effect]:
    if (pause := runner.authority.due_in) is None:
        return []
    if runner.scene.stopped_at is not None:
        pause = _LOOK_AGAIN_SECONDS
    elif runner.scene.standing.time_left is not None:
        pause = min(pause, _SAVE_CLOCK_SECONDS)
    return [After(max(pause, _SHORTEST_PAUSE), Pulse(runner.pulse))]


def _show(
    old: Runner | None,
    place: Place,
    authority: Authority,
    ctx: Context,
    *,
    elsewhere: bool = False,
    headcount: int | None = None,
) -> Step[Runner]:
    waiting = old is not None and _is_waiting(old.shell, ctx)
    scene = replace(_scene(authority, ctx), elsewhere=elsewhere, stopped_at=ctx.now if waiting else None)
    shell, reactions = shells.observe(old.shell if old else None, scene, authority.bot_views(), ctx)
    shared, match, effects = _saves(place, old.authority if old else None, authority, ctx, headcount)
    effects += [Bookmark(place.route if _is_unfinished(authority) else None), KeepAwake(scene.sight.in_game)]
    runner = Runner(place, shared, match, shell, old.pulse + 1 if old else 0, authority, ctx.now)
    return runner, [*effects, *_next_pulse(runner), *reactions]


def _saves(
    place: Place, before: Authority | None, authority: Authority, ctx: Context, headcount: int | None = None
) -> tuple[Company, SavedRoom | None, list[Effect]]:
    """Parcels are written before what refers to them, and erased after it."""
    shared, match = company.parted(authority.save(), place.way, ctx)
    shared, held = replace(shared, headcount=headcount or shared.headcount), before.parcels if before else {}
    new = [(company.parcel_place(id), text) for id, text in authority.parcels.items() if id not in held]
    values: Sequence[tuple[Format[Any], Any]] = [
        *new,
        (COMPANY, shared),
        (place.saved, match),
        (TASKS, authority.room.tasks.own or None),
        (HEADCOUNT, shared.headcount),
    ]
    effects = [
        Erase(each) if value is None else Save(each, value)
        for each, value in values
        if ctx.load(each) != value
    ]
    return (
        shared,
        match,
        [*effects, *(Erase(company.parcel_place(id)) for id in held.keys() - authority.parcels.keys())],
    )


def _load(place: Place, ctx: Context) -> Authority:
    authority = Authority.load(
        catalogue.rules, company.joined(place.game, place.way, ctx.load(place.saved), ctx)
    )
    stored = {id: ctx.load(company.parcel_place(id)) for id in authority.public.live_parcels}
    member = authority.room.leader
    authority = authority.with_parcels({id: text for id, text in stored.items() if text})
    return authority.gather(Members((member,), frozenset({member}), member), ctx.rng)


def _scene(authority: Authority, ctx: Context) -> Scene[Any]:
    sight = authority.sight(authority.room.leader)
    return Scene(
        sight, ctx.now, {id: authority.parcels[id] for id in sight.parcels if id in authority.parcels}
    )


def _caught_up(runner: Runner, ctx: Context) -> Authority:
    stood_still = runner.scene.stopped_at is not None or _is_waiting(runner.shell, ctx)
    since = max(runner.at, ctx.shown_at)  # a phone freezes a hidden page, so no pulse saw it hidden
    return runner.authority.after(0 if stood_still else ctx.now - since, ctx.rng)


def _is_move(runner: Runner, message: object, ctx: Context) -> bool:
    """On the screen that it was sent from: the new position may have no such move."""
    is_the_boards = isinstance(message, runner.shell.game.board.messages)
    sent = shells.update(runner.shell, message, ctx)[1] if is_the_boards else [message]
    return any(isinstance(each, Act | Begin) for each in sent)


def _is_waiting(shell: shells.Shell, ctx: Context) -> bool:
    return ctx.covered or shell.waits


def _is_unfinished(authority: Authority) -> bool:
    return authority.public.in_game or authority.room.tasks.left(authority.public.owed) > 0


def _position(saved: SavedRoom | None) -> object:
    return saved and (saved.room, saved.match, saved.state)
