"""One screen of «Лжец», from the lobby to the rematch: at a table, on one phone, or against the computer."""

from dataclasses import replace

from engine.liars_dice.room import CupsClosed, NewGame, Over, Played, RoomView

from ui.core.effects import Save
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.games.liars_dice import board, coaching, console, flow, result, review, rules, settings, texts
from ui.games.liars_dice import cast as casts
from ui.games.liars_dice.flow import Model, Restart, Show
from ui.games.liars_dice.saves import SET_UP, last_set_up
from ui.kit import common, dice
from ui.kit.widgets import dialog, icon_button
from ui.play import lobby
from ui.play.contract import Frame, PlayerScreen, Scene
from ui.play.tasks import sheet as task_sheets
from ui.play.tasks import showing


def view(model: Model, scene: Scene[RoomView], ctx: Context) -> Frame:
    room, match, local = scene.view.room, scene.view.room.match, scene.people.local
    body: Child
    if match is None:
        body, kind = settings.lobby_view(scene, ctx), "column.lobby-page.liar-lobby"
    elif isinstance(match.phase, Over):
        body, kind = result.view(match, scene, model.solo, ctx), "dice-game.dice-result.liar-result"
    else:
        body, kind = _table(model, scene, match, ctx), "dice-game.liar-table"
    if match and not local:
        kind += ".liar-wide"
    dialogs = task_sheets.view(model.tasks, room.tasks, ctx) or _dialog(model, scene, ctx)
    tools = _tools(model, scene, ctx)
    return Frame([body, dialogs], kind, tools, places_faces=True, has_exit=local and match is not None)


def _table(model: Model, scene: Scene[RoomView], match: Played, ctx: Context) -> Child:
    seen, cast = flow.seen(model, scene, match), casts.of(match, scene, ctx)
    coached = model.solo and last_set_up(ctx).coach
    latest = len(seen.rounds) - bool(seen.showdown)
    stood_in = {move for number, move in match.stood_in if number == latest}
    remark: Child = None
    if seen.showdown:
        challenger = cast[seen.showdown.challenger]
        remark = len(seen.bids) in stood_in and h("b", texts.deed(texts.BOT_MOVED, challenger, ctx))
    elif isinstance(match.phase, CupsClosed) and match.phase.rerolled:
        remark = h("b", ctx.say(texts.REROLLED), role="status")
    elif coached:
        remark = coaching.standing_odds(seen, ctx)
    return board.table(
        seen,
        cast,
        ctx,
        lifted=model.dice_in_sight and bool(seen.hand),
        console=console.view(model, scene, match, seen, cast, coached, ctx),
        remark=remark,
        stood_in=stood_in,
        corner=_previous(scene, ctx),
        still=model.turn.joined and not scene.people.local,
    )


def _previous(scene: Scene[RoomView], ctx: Context) -> Node | None:
    room = scene.view.room
    if room.previous is None or scene.view.you in room.seating.members.displays:
        return None
    return icon_button("cup", ctx.say(lobby.PREVIOUS), Show("review"), data_action="previous")


def _tools(model: Model, scene: Scene[RoomView], ctx: Context) -> Child:
    room, match = scene.view.room, scene.view.room.match
    if match is None or not scene.people.local:
        may_end = scene.standing.in_game and lobby.is_host(room.seating, scene.people)
        return [
            (match is None and _previous(scene, ctx))
            or icon_button("help", ctx.say(common.RULES), Show("rules")),
            may_end and lobby.end_button(NewGame(), ctx),
        ]
    restart = showing.minding(room.tasks, Restart(), ctx)
    return [
        model.solo and scene.standing.in_game and _coach_switch(ctx),
        dice.tools(ctx, rules="/liar/rules", restart=restart, running=is_running(scene)),
    ]


def is_running(scene: Scene[RoomView]) -> bool:
    """Whether some person's place is still to be decided."""
    match = scene.view.room.match
    return bool(match and match.people_in and not match.decided)


def _coach_switch(ctx: Context) -> Node:
    set_up = last_set_up(ctx)
    toggle = Save(SET_UP, replace(set_up, coach=not set_up.coach))
    return icon_button("bulb", ctx.say(texts.COACH), toggle, aria_pressed=set_up.coach, data_action="coach")


def _dialog(model: Model, scene: Scene[RoomView], ctx: Context) -> Node | None:
    played = scene.view.room.to_review
    if model.dialog == "rules":
        return dialog(ctx, ctx.say(common.RULES), rules.article(ctx), close=Show(None))
    if model.dialog != "review" or played is None:
        return None
    # A camera's picture can stand in one place only.
    cast = tuple(player._replace(camera=None) for player in casts.of(played, scene, ctx))
    earlier = played is scene.view.room.previous
    return dialog(
        ctx,
        ctx.say(lobby.PREVIOUS if earlier else texts.REVIEW),
        earlier and result.placings(played, cast, played.dealt, ctx),
        review.view(model.verdicts, model.download, played, cast, scene.people.here, ctx),
        close=Show(None),
    )


SCREEN = PlayerScreen[Model, RoomView](Model(), flow.Message, flow.observe, flow.update, view)
