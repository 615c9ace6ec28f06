"""The explainer's own clock and marks, which run ahead of the host, and every screen's ticks and horn."""

from contextlib import suppress
from dataclasses import dataclass, replace
from math import ceil

from base.errors import Refused
from base.game import HOST
from engine.explain import turns
from engine.explain.actions import MAX_CARDS, Mark, Pause, Report
from engine.explain.match import COUNT, View
from ui.core.effects import After, Announce, Cue, Effect, Save, Sound
from ui.core.screen import Context, Quiet, Step
from ui.games.explain import texts
from ui.games.explain.saves import POCKET, pocket
from ui.play.contract import Act
from ui.play.cover import Lift
from ui.play.scene import Scene

LAST_SECONDS = 5
_SLACK = 0.02  # a timer that fires a hair early would show the same second twice
_LATE_SKIP = 0.7  # seconds after the horn in which a skip was still meant for the clock's last word


@dataclass(frozen=True)
class Watch:
    """It starts afresh with each turn. `left` is as of `at`, and has the count of three in it."""

    asked: bool = False  # the turn was begun or resumed at this screen
    left: float | None = None  # until this device has kept the turn's time
    at: float = 0.0
    running: bool = False
    marks: tuple[Mark, ...] = ()
    told: bool = False  # the host has been sent the time at which the clock stopped
    second: int | None = None  # the last that was sounded


@dataclass(frozen=True)
class Beat(Quiet):
    second: int
    step: int


@dataclass(frozen=True)
class Verdict:
    """`to` is the side that guessed the live word."""

    to: int | None


def shown(watch: Watch, scene: Scene[View], now: float) -> View:
    """The scene's view with the marks that are still on their way, and with the clock as it stands."""
    view, left = scene.view, scene.view.time_left
    if left is not None:
        left -= (now if scene.stopped_at is None else scene.stopped_at) - scene.at
    if view.match.turn is None or watch.left is None:
        return replace(view, time_left=left)
    match, hand, marks = view.match, view.hand, _unconfirmed(watch, view)
    with suppress(Refused):  # a pause has taken the hand away
        for mark in marks:
            match, hand = turns.marked(match, hand, mark)
    if view.left > len(view.hand):  # a word that has gone back into the hat lies under those still to come
        hand = view.hand[len(marks) :]
    turn = match.coming
    match = replace(match, turn=replace(turn, spent=max(turn.spent, turn.limit - watch.left)))
    has_ended = any(mark.at >= turn.limit for mark in marks)
    return replace(
        view, match=match, hand=() if has_ended else hand, time_left=watch.left if watch.running else None
    )


def observe(watch: Watch, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Watch]:
    if before and (before.moment != scene.moment or scene.elsewhere):
        watch = Watch()
    elif before:
        watch = _advanced(watch, before, ctx)
    view, turn = scene.view, scene.view.match.turn
    if turn is None:
        return watch, ()
    running, effects = view.stage == "running", list[Effect]()
    if turn.explainer not in scene.here:
        is_reopened = view.match.bot and before is None and scene.hosting
        if running and scene.hosting and (is_reopened or scene.room.is_away(turn.explainer)):
            effects.append(Act(Pause(), HOST))
    elif running and watch.asked:
        watch = Watch(left=turn.limit - turn.spent + COUNT, at=ctx.now, running=True, marks=watch.marks)
        effects += [Lift(turn.explainer)] if scene.covered else []
    elif watch.left is None:  # the page has been reloaded
        kept = pocket(view.match, ctx)
        watch = replace(
            watch, left=turn.limit - max(turn.spent, kept.spent * (kept.step == scene.moment.step))
        )
    if scene.frozen or not running:
        watch = replace(watch, running=False, told=watch.told and not scene.frozen)
    watch, more = _settled(watch, scene, ctx)
    return watch, [*effects, *more]


def update(watch: Watch, message: Beat | Verdict | Pause, scene: Scene[View], ctx: Context) -> Step[Watch]:
    if isinstance(message, Beat) and message != Beat(watch.second or 0, scene.moment.step):
        return watch, ()
    watch, effects = _advanced(watch, scene, ctx), list[Effect]()
    view = shown(watch, scene, ctx.now)
    turn = view.match.coming
    if isinstance(message, Beat):
        return _settled(watch, scene, ctx, beat=True)
    if isinstance(message, Pause):
        watch, effects = (
            replace(watch, running=False),
            [] if watch.running else [Act(message, scene.me or HOST)],
        )
    elif view.match.bot:
        effects = [Act(Report((Mark(len(turn.cards), message.to, 0.0),)))]
    elif view.hand and not view.count and view.stage != "paused" and len(turn.cards) < MAX_CARDS:
        is_late = view.stage == "last" and (watch.second != 0 or ctx.now - watch.at < _LATE_SKIP)
        if not (is_late and message.to is None):
            marks = (*_unconfirmed(watch, scene.view), Mark(len(turn.cards), message.to, turn.spent))
            watch = replace(watch, marks=marks)
            if (watch.running or watch.told) and not scene.frozen:  # or it goes with the clock's stop
                effects = [Act(Report(marks), turn.explainer)]
    watch, more = _settled(watch, scene, ctx)
    return watch, [*effects, *more]


def _unconfirmed(watch: Watch, view: View) -> tuple[Mark, ...]:
    return tuple(mark for mark in watch.marks if mark.index >= len(view.match.coming.cards))


def _advanced(watch: Watch, scene: Scene[View], ctx: Context) -> Watch:
    """A phone call or a question over the screen is a pause. Time with no word to explain is not counted."""
    if not watch.running or watch.left is None:
        return watch
    if ctx.covered or ctx.shown_at > watch.at or scene.stopped_at is not None:
        return replace(watch, running=False)
    left = max(0.0, watch.left - (ctx.now - watch.at)) if shown(watch, scene, ctx.now).hand else watch.left
    return replace(watch, left=left, at=ctx.now, running=left > 0)


def _settled(watch: Watch, scene: Scene[View], ctx: Context, *, beat: bool = False) -> Step[Watch]:
    """Tell the host of a clock that has stopped, and sound and store each new second."""
    view, host, effects = shown(watch, scene, ctx.now), scene.view, list[Effect]()
    turn, is_own = view.match.coming, watch.left is not None
    if is_own and not (watch.running or watch.told or scene.frozen):
        watch, marks = replace(watch, told=True), _unconfirmed(watch, host)
        if host.stage == "running" or marks or turn.spent > host.match.coming.spent:
            effects.append(Act(Report(marks, stopped=turn.spent), turn.explainer))
    if view.stage == "last":
        horn = [Sound(Cue.HORN), Announce(ctx.say(texts.TIME_IS_UP))] if watch.second else []
        return replace(watch, second=0), [*effects, *horn]
    if view.time_left is None:
        return replace(watch, second=None), effects
    second = max(1, ceil(view.time_left))
    if view.time_left > 0 and (second != watch.second or beat):
        effects.append(After(view.time_left - (second - 1) + _SLACK, Beat(second, scene.moment.step)))
    if second != watch.second and (is_own or view.match.bot or not scene.here):
        effects += (
            [Sound(Cue.TAP if view.count else Cue.TICK)] if view.count or second <= LAST_SECONDS else []
        )
    if second != watch.second and is_own:
        effects.append(
            Save(POCKET, replace(pocket(view.match, ctx), step=scene.moment.step, spent=turn.spent))
        )
    return replace(watch, second=second), effects
