"""A match on screen: the table or the result, and the review over either."""

from dataclasses import replace

from engine.liars_dice.played import CupsClosed, Seen
from engine.liars_dice.table import NO_SEAT
from ui.core.node import Child, h
from ui.core.screen import Context
from ui.games.liars_dice import board, cast, coaching, console, flow, result, review, texts
from ui.games.liars_dice.flow import Model, ShowReview
from ui.games.liars_dice.saves import last_set_up, toggle_coach
from ui.kit.widgets import dialog, icon_button
from ui.play.contract import Board, Frame
from ui.play.scene import Scene


def view(model: Model, scene: Scene[Seen], ctx: Context) -> Frame:
    frame = _table(model, scene, ctx) if scene.sight.in_game else result.page(scene, ctx)
    if not model.reviewing:
        return frame
    body = review.view(model.verdicts, scene, ctx)
    return replace(
        frame, body=[frame.body, dialog(ctx, ctx.say(texts.REVIEW), body, close=ShowReview(False))]
    )


def _table(model: Model, scene: Scene[Seen], ctx: Context) -> Frame:
    played, seen, players, solo = (
        scene.view.played,
        cast.seen(scene),
        cast.of(scene, ctx),
        cast.is_solo(scene),
    )
    coached, latest = solo and last_set_up(ctx).coach, len(seen.rounds) - bool(seen.showdown)
    stood_in = {move for number, move in played.stood_in if number == latest}
    remark: Child = None
    if seen.showdown:
        challenger = players[seen.showdown.challenger]
        remark = len(seen.bids) in stood_in and h("b", texts.deed(texts.BOT_MOVED, challenger, ctx))
    elif isinstance(played.phase, CupsClosed) and played.phase.rerolled:
        remark = h("b", ctx.say(texts.REROLLED), role="status")
    elif coached:
        remark = coaching.standing_odds(seen, ctx)
    bulb = icon_button(
        "bulb", ctx.say(texts.COACH), toggle_coach(ctx), aria_pressed=coached, data_action="coach"
    )
    in_sight = bool(scene.lifted) if scene.covered else model.peeking
    table = board.table(
        seen,
        players,
        ctx,
        lifted=in_sight and model.turn.busy != "shaking",  # it comes down to be shaken, and rises again
        covered=bool(scene.covered),
        console=console.view(model, scene, seen, players, coached, ctx),
        remark=remark,
        stood_in=stood_in,
        corner=bulb if solo and played.mover and played.people_in else None,
        still=model.turn.joined,
    )
    return Frame(
        table, "dice-game.liar-table" + ".liar-wide" * (not solo), places_faces=True, places_covers=True
    )


BOARD = Board[Model, Seen](
    view,
    Model(),
    flow.Message,
    flow.observe,
    flow.update,
    waits=flow.waits,
    has_clock=lambda scene: scene.view.played.seen_from(NO_SEAT).turn is not None,
)
