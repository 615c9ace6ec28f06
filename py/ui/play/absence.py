"""Nobody holds the others up: what the screen says of those who are away, slow or late."""

from typing import Any

from base.game import bot_number
from engine.room.actions import Back, GoOn, RoomRefusal, Sit
from ui.core.effects import Effect, Notify
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import button
from ui.play import catalogue, texts
from ui.play.contract import Act
from ui.play.people import TEAM_COLOURS
from ui.play.scene import Scene

AWAY = Text("Не на связи: {names}", "Away: {names}")
SLOW = Text("Ждём: {names}", "Waiting for {names}")
GO_ON = Text("Не ждать", "Go on without them")
EXCUSED = Text("Играем без вас: {names}", "The game goes on without you: {names}")
BACK = Text("Я здесь", "I am here")
WATCHES = Text("{names}: пока в зрителях.", "{names}: watching for now.")
SIT = Text("{name}: сесть за команду", "{name}: join a team")
LEFT = Text("{names}: больше не в игре.", "{names}: no longer playing.")
REDONE = Text(
    "Прежний хозяин стола пропал, поэтому начатый раунд переигрывается.",
    "The last host was lost, so the open round is played again.",
)


def news(before: Scene[Any], scene: Scene[Any], ctx: Context) -> list[Effect]:
    """Of one match."""
    was, now, effects = before.sight.match, scene.sight.match, list[Effect]()
    if was and now and now.redone > was.redone:
        effects.append(Notify(ctx.say(catalogue.box(scene.room.game).redone or REDONE)))
    if left := [who for who in before.standing.seated - scene.standing.seated if not bot_number(who)]:
        effects.append(Notify(ctx.say(LEFT, names=scene.names(left, ctx))))
    return effects


def view(scene: Scene[Any], ctx: Context) -> Node | None:
    """One line above the board."""
    if not scene.sight.in_game or scene.frozen:
        return None
    line = _excused(scene, ctx) or _holding_up(scene, ctx) or _latecomer(scene, ctx)
    return h(".absence", line, key="absence", role="status") if line else None


def _excused(scene: Scene[Any], ctx: Context) -> Child:
    match = scene.sight.match
    who = next((who for who in scene.here if match and who in match.excused), None)
    if who is None or scene.sight.holding_up:
        return None
    back = button(ctx.say(BACK), Act(Back(who)), data_action="back")
    return [h("p", ctx.say(EXCUSED, names=scene.name(who, ctx))), back]


def _holding_up(scene: Scene[Any], ctx: Context) -> Child:
    slow = scene.sight.holding_up
    away = all(map(scene.room.is_away, slow))
    is_own_move = len(scene.here) == 1 and slow == set(scene.here)
    if not slow or is_own_move or not (away or scene.hosting):
        return None
    go_on = scene.hosting and button(ctx.say(GO_ON), Act(GoOn()), data_action="go-on", data_guarded=True)
    return [h("p", ctx.say(AWAY if away else SLOW, names=scene.names(slow, ctx))), go_on]


def _latecomer(scene: Scene[Any], ctx: Context) -> Child:
    sight, names = scene.sight, catalogue.game(scene.room.game).team_names
    waiting = [who for who in scene.here if who not in scene.standing.seated]
    if len(waiting) < len(scene.here):  # the others at this device are playing
        waiting = [who for who in waiting if not scene.room.by_id[who].watching]
    if not waiting:
        return None
    who, reason = waiting[0], sight.bar_to(waiting[0])
    if not sight.seats.teams and not reason and not scene.room.by_id[who].watching:
        reason = RoomRefusal.NEXT_MATCH
    if reason:
        if scene.room.by_id[who].watching and reason is not RoomRefusal.SAW_SECRET:
            return None
        return h("p", ctx.say(WATCHES, names=scene.names(waiting, ctx)), " ", ctx.say(texts.REFUSALS[reason]))
    if not sight.seats.teams:
        return button(ctx.say(texts.PLAY, name=scene.name(who, ctx)), Act(Sit(who)), data_action="play")
    seats = [
        button(
            ctx.say(names[team]),
            Act(Sit(who, team)),
            data_action="sit",
            data_seat=f"{TEAM_COLOURS[team]}-operative",
        )
        for team in range(sight.seats.teams)
        if scene.standing.tied.get(who, team) == team
    ]
    return [h("p", ctx.say(SIT, name=scene.name(who, ctx))), seats]
