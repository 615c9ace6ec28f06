"""The game against the computer, which starts as its set-up page says and keeps the person's record."""

from collections.abc import Sequence
from dataclasses import replace

from engine.liars_dice.room import LIMITS, Configure, RoomView, Settings, Start
from engine.seating import AddBot

from base.game import Action
from bots.liars_dice import Level
from ui.core.screen import Context, Step
from ui.games.liars_dice import console, flow, player_screen, record, saves
from ui.games.liars_dice.flow import Model
from ui.games.liars_dice.game import GAME
from ui.play import local
from ui.play.contract import Scene


def _opening(ctx: Context) -> Sequence[Action]:
    set_up = saves.last_set_up(ctx)
    bots = [AddBot(LIMITS.levels[0])] * set_up.opponents
    return Configure(Settings(set_up.level.value, set_up.party)), *bots, Start()


def _observe(
    model: Model, before: Scene[RoomView] | None, scene: Scene[RoomView], ctx: Context
) -> Step[Model]:
    """A showdown is counted by the tab in which it came about, and by no other."""
    model, effects = flow.observe(model, before, scene, ctx)
    seen, earlier = scene.view.table, before.view.table if before else None
    if seen and seen.showdown and earlier and not earlier.showdown and not scene.elsewhere:
        effects = [record.after_showdown(seen, Level(scene.view.room.settings.level), ctx), *effects]
    return model, effects


def _waits(model: Model, scene: Scene[RoomView]) -> bool:
    """A person who is out chooses whether to watch the rest."""
    return flow.waits(model, scene) or bool(scene.view.table and console.just_out(scene.view.table))


MODE: local.Mode[Model, RoomView] = local.Mode(
    "liars_dice",
    replace(GAME, screen=replace(GAME.screen, start=Model(solo=True), observe=_observe)),
    "/liar/play",
    saves.SOLO,
    people=lambda _ctx: {saves.PERSON: ""},
    shown=lambda own, _public: next(iter(own.values())),
    opening=_opening,
    waits=_waits,
    unfinished=player_screen.is_running,
)
SCREEN = local.screen(MODE)
