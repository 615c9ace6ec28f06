"""The clock on one person's screen. It counts down from the last view, and warns of the last seconds."""

import math
from dataclasses import dataclass, replace

from engine.codenames.view import Playing, View
from ui.core.effects import After, Announce, Cue, Effect, Sound
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.codenames import status
from ui.games.codenames.people import People

TEN_SECONDS = Text("Осталось десять секунд", "Ten seconds left")

_SLACK = 0.02  # a timer that fires a hair early would show the same second twice


@dataclass(frozen=True)
class Countdown:
    """`serial` tells the current timer from an outdated one. `second` is the one last shown."""

    seen_at: float = 0.0
    serial: int = 0
    second: int = 0


@dataclass(frozen=True)
class Beat:
    serial: int


def observe(model: Countdown, view: View, people: People, ctx: Context) -> Step[Countdown]:
    return _advance(replace(model, seen_at=ctx.now, serial=model.serial + 1), view, people, ctx)


def update(model: Countdown, beat: Beat, view: View, people: People, ctx: Context) -> Step[Countdown]:
    return _advance(model, view, people, ctx) if beat.serial == model.serial else (model, ())


def time_left(model: Countdown, view: View, people: People, ctx: Context) -> float | None:
    if not isinstance(view.stage, Playing) or view.stage.time_left is None:
        return None
    passed = ctx.now - model.seen_at if _ticking(view, people) else 0
    return max(0.0, view.stage.time_left - passed)


def _ticking(view: View, people: People) -> bool:
    return isinstance(view.stage, Playing) and view.stage.ticking and not people.frozen


def _advance(model: Countdown, view: View, people: People, ctx: Context) -> Step[Countdown]:
    """A new second sounds once, whether a beat or a fresh view is the first to show it."""
    left = time_left(model, view, people, ctx)
    if not (left and _ticking(view, people)):
        return model, ()
    second = math.ceil(left)
    effects: list[Effect] = [After(left - (second - 1) + _SLACK, Beat(model.serial))]
    if second != model.second and second <= status.LAST_SECONDS and view.may & status.MY_MOVE:
        effects.append(Sound(Cue.TICK))
        if second == status.LAST_SECONDS:
            effects.append(Announce(ctx.say(TEN_SECONDS)))
    return replace(model, second=second), effects
