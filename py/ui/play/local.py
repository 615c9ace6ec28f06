"""Runs any game on this device, standing where a host would: between the screen, the bots and the authority.

Every change is saved before it is shown. So a save that differs from ours by more than its clock is another
tab's, and the newer one: it is taken up, and a move made while looking at the old one is dropped.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from base.authority import Authority, SavedGame
from base.errors import Malformed, Refused
from base.game import Action, Members
from base.saves import Format
from ui.core.effects import After, Ask, Bookmark, Effect, KeepAwake, Notify, Relayed, Return, Save
from ui.core.node import Node
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import page
from ui.play import bots, catalogue
from ui.play import stage as stages
from ui.play.contract import Act, BotAct, Game, M, Scene, V
from ui.play.people import People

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

Labels = Mapping[str, str]  # the people at the device, by id; the first is the host


@dataclass(frozen=True)
class LocalGame:
    people: Labels
    game: SavedGame


def save_format(key: str, *migrations: Callable[[Any], Any]) -> Format[LocalGame]:
    def check(saved: LocalGame) -> None:
        if not saved.people:
            raise Malformed("nobody plays")
        Authority.load(catalogue.rules, saved.game)

    def in_progress(saved: LocalGame) -> str | None:
        return (
            saved.game.evening.game if Authority.load(catalogue.rules, saved.game).standing.in_game else None
        )

    return Format[LocalGame](key, LocalGame, migrations, check, in_progress=in_progress)


@dataclass(frozen=True)
class Mode(Generic[M, V]):
    """One way to play a game on one device."""

    name: str  # in the catalogue
    game: Game[M, V]
    route: str
    saved: Format[LocalGame]
    people: Callable[[Context], Labels]  # who sits down when nothing is saved
    shown: Callable[[Mapping[str, V], V], V]
    """The view on the shared screen, from each person's own and the public one."""
    opening: Callable[[Context], Sequence[Action]] = lambda _ctx: ()
    """The host's moves that take a new game past its lobby, where a set-up page stands in for that."""
    waits: Callable[[M, Scene[V]], bool] = lambda _model, _scene: False
    """Whether clocks and bots should stand still just now. They do anyway while the screen is covered."""
    unfinished: Callable[[Scene[V]], bool] = lambda scene: scene.standing.in_game
    """Whether the home screen offers to continue, and leaving asks first."""
    after_result: Action | None = None
    """Made on leaving a finished game, so that the next visit does not open on its result."""


@dataclass(frozen=True)
class SetPeople(Relayed):
    """Change who is at the device. `afresh` also empties the seats and ends any game; the settings stay."""

    people: Labels
    afresh: bool = False


@dataclass(frozen=True)
class Pulse:
    serial: int


@dataclass(frozen=True)
class Runner:
    """`saved` is what this tab last wrote. The game's clock was last brought up to date at `scene.at`."""

    mode: Mode[Any, Any]
    saved: LocalGame
    stage: stages.Stage
    pulse: int
    authority: Authority

    @property
    def scene(self) -> Scene[Any]:
        return self.stage.scene


def screen(mode: Mode[Any, Any]) -> Screen[Runner]:
    title = catalogue.box(mode.name).title
    return Screen(title, lambda _path, ctx: start(mode, ctx), update, view, close=close)


def fresh(mode: Mode[Any, Any], ctx: Context) -> LocalGame:
    """A new game, with the mode's opening moves made. The same people keep their last result."""
    people, last = mode.people(ctx), ctx.load(mode.saved)
    if last and last.people == people:
        authority = _load(last, ctx).reset_keeping_result(ctx.rng)
    else:
        authority = Authority.start(catalogue.rules, mode.name).gather(_members(people), ctx.rng)
    for action in mode.opening(ctx):
        authority = authority.apply(authority.members.host, action, authority.moment, ctx.rng)
    return LocalGame(people, authority.save())


def peek(mode: Mode[Any, V], ctx: Context) -> Scene[V] | None:
    """The saved game as its screen would show it, for the pages around it."""
    saved = ctx.load(mode.saved)
    return _scene(mode, saved.people, _load(saved, ctx), ctx) if saved else None


def start(mode: Mode[Any, Any], ctx: Context) -> Step[Runner]:
    saved = ctx.load(mode.saved) or fresh(mode, ctx)
    return _show(None, mode, saved.people, _load(saved, ctx), ctx)


def update(runner: Runner, message: object, ctx: Context) -> Step[Runner]:
    stored = ctx.load(runner.mode.saved)
    if stored is None:
        return runner, [Notify(ctx.say(ERASED)), Return("/")]
    if _position(stored) == _position(runner.saved):
        return _take(runner, message, ctx)
    runner, effects = _show(runner, runner.mode, stored.people, _load(stored, ctx), ctx, elsewhere=True)
    more: Sequence[Effect] = [message] if isinstance(message, Relayed) else ()
    if not more:
        runner, more = _take(runner, message, ctx)
    if any(isinstance(effect, Act | SetPeople) for effect in more):
        return runner, [*effects, Notify(ctx.say(ANOTHER_TAB))]
    return runner, [*effects, *(effect for effect in more if not isinstance(effect, BotAct))]


def view(runner: Runner, ctx: Context) -> Node:
    frame = stages.view(runner.stage, runner.scene.people, ctx)
    ask = Ask(ctx.say(LEAVE_QUESTION), ctx.say(common.EXIT), LEAVE, common.about_leaving_a_game(ctx))
    return page(
        ctx,
        frame.title or ctx.say(catalogue.box(runner.mode.name).title),
        frame.body,
        back=None if frame.has_exit else ask if runner.mode.unfinished(runner.scene) else LEAVE,
        tools=frame.tools,
        kind=frame.kind,
    )


def close(runner: Runner, ctx: Context) -> list[Effect]:
    mode, stored = runner.mode, ctx.load(runner.mode.saved)
    if stored is None or _position(stored) != _position(runner.saved):
        return []
    authority = _caught_up(runner, ctx)
    if mode.after_result and authority.standing.phase == "over":
        with suppress(Refused):
            authority = authority.apply(authority.members.host, mode.after_result, authority.moment, ctx.rng)
    return [Save(mode.saved, replace(stored, game=authority.save()))]


def _take(runner: Runner, message: object, ctx: Context) -> Step[Runner]:
    show = partial(_show, runner, runner.mode, runner.saved.people, ctx=ctx)
    match message:
        case Act():
            return _act(runner, message, ctx)
        case BotAct(who, action, seen):
            authority = _caught_up(runner, ctx)
            with suppress(Refused):  # the clock got there first
                authority = authority.apply(who, action, seen, ctx.rng)
            return show(authority)
        case SetPeople(people, afresh):
            authority = runner.authority.reset(ctx.rng) if afresh else _caught_up(runner, ctx)
            return _show(runner, runner.mode, people, authority.gather(_members(people), ctx.rng), ctx)
        case Pulse(serial):
            return show(_caught_up(runner, ctx)) if serial == runner.pulse else (runner, ())
        case bots.Think() if _waiting(runner.mode, runner.stage, ctx):
            return runner, [After(_LOOK_AGAIN_SECONDS, message)]
    if not stages.handles(runner.stage, message):
        raise TypeError(f"no handler for {message!r}")
    stage, effects = stages.update(runner.stage, message, ctx)
    return replace(runner, stage=stage), effects


def _act(runner: Runner, act: Act, ctx: Context) -> Step[Runner]:
    runner = replace(runner, stage=stages.acted(runner.stage, act.action))
    authority, people, refusals = _caught_up(runner, ctx), runner.saved.people, []
    for who in (
        [act.who] if act.who else sorted(people, key=lambda who: who not in authority.standing.awaited)
    ):
        try:
            moved = authority.apply(who, act.action, runner.scene.moment, ctx.rng)
        except Refused as refusal:
            refusals.append(refusal.reason)
        else:
            return _show(runner, runner.mode, people, moved, ctx)
    if authority.moment != runner.scene.moment:  # the clock got there first, and its timer is late
        return _show(runner, runner.mode, people, authority, ctx)
    stage, effects = stages.refused(runner.stage, refusals[0], ctx)
    return replace(runner, stage=stage), effects


def _show(
    old: Runner | None,
    mode: Mode[Any, Any],
    people: Labels,
    authority: Authority,
    ctx: Context,
    elsewhere: bool = False,
) -> Step[Runner]:
    scene = replace(_scene(mode, people, authority, ctx), elsewhere=elsewhere)
    standing = scene.standing
    if old and _waiting(mode, old.stage, ctx):
        scene = replace(scene, stopped_at=ctx.now)
    stage, reactions = stages.observe(
        old.stage if old else None, mode.game, scene, authority.bot_views(), ctx
    )
    saved, pulse = LocalGame(people, authority.save()), old.pulse + 1 if old else 0
    effects: list[Effect] = [
        *([] if old and old.saved == saved else [Save(mode.saved, saved)]),
        Bookmark(mode.route if mode.unfinished(scene) else None),
        KeepAwake(standing.in_game),
    ]
    if standing.time_left is not None:
        waiting = scene.stopped_at is not None
        pause = _LOOK_AGAIN_SECONDS if waiting else min(standing.time_left, _SAVE_CLOCK_SECONDS)
        effects.append(After(max(pause, _SHORTEST_PAUSE), Pulse(pulse)))
    return Runner(mode, saved, stage, pulse, authority), [*effects, *reactions]


def _load(saved: LocalGame, ctx: Context) -> Authority:
    return Authority.load(catalogue.rules, saved.game).gather(_members(saved.people), ctx.rng)


def _scene(mode: Mode[Any, V], people: Labels, authority: Authority, ctx: Context) -> Scene[V]:
    own = {who: authority.view(who) for who in people}
    return Scene(
        mode.shown(own, authority.view("")),
        authority.rules.standing(own[authority.members.host]),
        authority.moment,
        People(people, here=frozenset(people), local=True),
        ctx.now,
        own_views=own,
    )


def _caught_up(runner: Runner, ctx: Context) -> Authority:
    stood_still = runner.scene.stopped_at is not None or _waiting(runner.mode, runner.stage, ctx)
    since = max(runner.scene.at, ctx.shown_at)  # a phone freezes a hidden page, so no pulse saw it hidden
    return runner.authority.after(0 if stood_still else ctx.now - since, ctx.rng)


def _waiting(mode: Mode[Any, Any], stage: stages.Stage, ctx: Context) -> bool:
    return ctx.covered or mode.waits(stage.model, stage.scene)


def _position(saved: LocalGame) -> object:
    return saved.people, saved.game.evening, saved.game.state


def _members(people: Labels) -> Members:
    return Members(tuple(people), frozenset(people), host=next(iter(people)))
