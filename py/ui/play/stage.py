"""One game as this device shows it: the player's screen, its clock, and the bots if they run here.

A table and the local runner each hold one. They call `observe` with every new scene, pass on what it
`handles`, and take each `Act` and `BotAct` to the authority.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import UnionType
from typing import Any

from base.game import Action, Refusal
from ui.core.effects import Notify, ScrollToTop
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.play import bots, countdown
from ui.play.contract import Frame, Game, Scene
from ui.play.people import People

REFUSALS: Mapping[str, Text] = {
    Refusal.NOT_NOW: Text("Сейчас так нельзя.", "That is not possible now."),
    Refusal.NOT_HOST: Text("Это может только хозяин стола.", "Only the host can do that."),
    Refusal.NOT_YOUR_MOVE: Text("Сейчас не ваш ход.", "It is not your move."),
    Refusal.STALE: Text("Кто-то успел раньше.", "Someone got there first."),
}


@dataclass(frozen=True)
class Stage:
    game: Game[Any, Any]
    scene: Scene[Any]
    model: Any
    driver: bots.Driver
    clock: countdown.Countdown = countdown.Countdown()
    earlier: tuple[UnionType | type, ...] = ()  # the messages of earlier games, whose timers may yet fire


def observe(
    old: Stage | None, game: Game[Any, Any], scene: Scene[Any], bot_views: Mapping[str, Any], ctx: Context
) -> Step[Stage]:
    if old and old.game is game:
        stage, before = old, old.scene
    else:
        # The serials go on, so that the last game's timers stay outdated.
        driver = bots.Driver(game.bot, serial=old.driver.serial if old else 0)
        stage, before = Stage(game, scene, game.screen.start, driver), None
        if old:
            stage = replace(stage, clock=old.clock, earlier=tuple({*old.earlier, old.game.screen.messages}))
    model, showing = game.screen.observe(stage.model, before, scene, ctx)
    clock, beats = countdown.observe(stage.clock, scene, ctx)
    driver, thinking = bots.observe(stage.driver, bot_views, scene.moment)
    top = [ScrollToTop()] if old and _page_of(old.scene) != _page_of(scene) else []
    return Stage(game, scene, model, driver, clock, stage.earlier), [*showing, *beats, *thinking, *top]


def handles(stage: Stage, message: object) -> bool:
    return isinstance(message, (bots.Message, countdown.Beat, stage.game.screen.messages, stage.earlier))


def update(stage: Stage, message: object, ctx: Context) -> Step[Stage]:
    if isinstance(message, bots.Message):
        driver, effects = bots.update(stage.driver, message, ctx)
        return replace(stage, driver=driver), effects
    if isinstance(message, countdown.Beat):
        clock, effects = countdown.update(stage.clock, message, stage.scene, ctx)
        return replace(stage, clock=clock), effects
    if not isinstance(message, stage.game.screen.messages):
        return stage, ()
    model, effects = stage.game.screen.update(stage.model, message, stage.scene, ctx)
    return replace(stage, model=model), effects


def stop_bots(stage: Stage) -> Stage:
    return replace(stage, driver=replace(stage.driver, turns={}))


def acted(stage: Stage, action: Action) -> Stage:
    return replace(stage, model=stage.game.screen.acted(stage.model, action))


def refused(stage: Stage, reason: str, ctx: Context) -> Step[Stage]:
    text = ctx.say({**REFUSALS, **stage.game.refusals}.get(reason, REFUSALS[Refusal.NOT_NOW]))
    model = stage.game.screen.refused(stage.model, reason, text)
    return (stage, [Notify(text)]) if model is None else (replace(stage, model=model), ())


def view(stage: Stage, people: People, ctx: Context) -> Frame:
    return stage.game.screen.view(stage.model, replace(stage.scene, people=people), ctx)


def _page_of(scene: Scene[Any]) -> str | int:
    return scene.moment.game if scene.standing.phase == "lobby" else scene.moment.match
