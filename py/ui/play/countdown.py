"""Redraws a running clock each second, and warns whoever is to move of the last ones."""

import math
from dataclasses import dataclass, replace
from typing import Any

from ui.core.effects import After, Announce, Cue, Effect, Sound
from ui.core.node import Node, h
from ui.core.screen import Context, Quiet, Step
from ui.core.text import Text
from ui.kit.icons import icon
from ui.play.scene import Scene

TEN_SECONDS = Text("Осталось десять секунд", "Ten seconds left")
TIME_LEFT = Text("Осталось времени", "Time left")

LAST_SECONDS = 10
_SLACK = 0.02  # a timer that fires a hair early would show the same second twice


@dataclass(frozen=True)
class Countdown:
    """`serial` tells the current timer from an outdated one. `second` is the one last shown."""

    serial: int = 0
    second: int = 0


@dataclass(frozen=True)
class Beat(Quiet):
    serial: int


def observe(model: Countdown, scene: Scene[Any], ctx: Context) -> Step[Countdown]:
    return _advance(replace(model, serial=model.serial + 1), scene, ctx)


def update(model: Countdown, beat: Beat, scene: Scene[Any], ctx: Context) -> Step[Countdown]:
    return _advance(model, scene, ctx) if beat.serial == model.serial else (model, ())


def clock(time_left: float, ctx: Context) -> Node:
    minutes, seconds = divmod(math.ceil(time_left), 60)
    return h(
        "p.game-clock",
        icon("clock"),
        f"{minutes}:{seconds:02}",
        classes={"urgent": time_left <= LAST_SECONDS},
        role="timer",
        aria_label=ctx.say(TIME_LEFT),
    )


def _advance(model: Countdown, scene: Scene[Any], ctx: Context) -> Step[Countdown]:
    """A new second sounds once, whether a beat or a fresh view is the first to show it."""
    left = scene.time_left(ctx.now)
    if not left or scene.stopped_at is not None:
        return model, ()
    second = math.ceil(left)
    effects: list[Effect] = [After(left - (second - 1) + _SLACK, Beat(model.serial))]
    if second != model.second and second <= LAST_SECONDS and scene.standing.awaited.intersection(scene.here):
        effects.append(Sound(Cue.TICK))
        if second == LAST_SECONDS:
            effects.append(Announce(ctx.say(TEN_SECONDS)))
    return replace(model, second=second), effects
