"""What stands under the table: whatever this screen's player can do now."""

from engine.liars_dice.bids import Bid
from engine.liars_dice.played import CupsClosed, CupsOpen, Seen
from engine.liars_dice.table import NO_SEAT, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import board, coaching, controls, flow, master_file, texts
from ui.games.liars_dice.cast import Cast, is_solo
from ui.games.liars_dice.flow import AskAdvice, Model, Proceed, ShowReview
from ui.kit import common
from ui.kit.widgets import button
from ui.play import absence, countdown, cover
from ui.play.contract import Begin
from ui.play.scene import Scene
from ui.play.tasks.showing import NEW_GAME

ADVICE = Text("Совет", "Hint")
WATCH = Text("Досмотреть", "Watch")
TO_MOVE = (texts.TO_MOVE[0], Text("Ходит {name}", "{name} to move"))
BUSY = {
    "shaking": Text("Трясём стаканы…", "Shaking the cups…"),
    "sending": Text("Отправляем ход…", "Sending your move…"),
}


def view(model: Model, scene: Scene[Seen], seen: View, cast: Cast, coached: bool, ctx: Context) -> Node:
    left, status = scene.time_left(ctx.now), _status(model, scene, cast, ctx)
    clock = countdown.clock(left, ctx) if left is not None and seen.turn is not None else None
    if seen.seat == NO_SEAT or (cast[seen.seat].you and not seen.counts[seen.seat] and seen.winner is None):
        return _onlooker([clock, status], scene, seen, ctx)
    if seen.turn is None:
        return controls.panel(status, _proceed(common.CONTINUE, scene, ctx))
    if scene.covered and not scene.lifted:
        return controls.panel([clock, status], cover.view(scene, ctx))
    active = flow.may_move(model, scene)
    draft = model.turn.draft or controls.first_draft(seen)
    return controls.panel(
        [clock, _note(model, seen, cast, draft, coached, ctx) if active else status, cover.view(scene, ctx)],
        controls.steppers(sum(seen.counts), draft, active, ctx),
        controls.moves(draft, active and draft in seen.legal_bids, active and seen.may_challenge, ctx),
    )


def _note(model: Model, seen: View, cast: Cast, draft: Bid, coached: bool, ctx: Context) -> Child:
    complaint = controls.complaint(seen, draft, ctx)
    line: Child
    if coached and model.turn.advice:
        move, reason = coaching.advice(model.turn.advice, ctx)
        line = h("p.liar-advice", h("b", move.capitalize()), f": {reason}")
    elif coached and model.turn.wants_advice:
        line = master_file.progress(model.verdicts.download, ctx)
    elif complaint or coached:
        line = h("p", complaint or coaching.draft_odds(seen, draft, ctx), role="status")
    else:
        line = h("p", h("b", texts.deed(TO_MOVE, cast[seen.seat], ctx)), role="status")
    return [line, coached and button(ctx.say(ADVICE), AskAdvice(), look="quiet", data_action="advice")]


def _status(model: Model, scene: Scene[Seen], cast: Cast, ctx: Context) -> Node | None:
    """Whom the table is waiting for. At a showdown nobody is named at first: that would tell the verdict."""
    played, phase = scene.view.played, scene.view.played.phase
    if played.turn is None or not isinstance(phase, CupsClosed):
        slow = played.pace_setters - phase.ready if isinstance(phase, CupsOpen) and phase.ready else ()
        return h("p.hint", ctx.say(absence.SLOW, names=scene.names(slow, ctx))) if slow else None
    if model.turn.busy:
        return h("p.hint", ctx.say(BUSY[model.turn.busy]))
    deed = TO_MOVE if played.mover in scene.here else texts.TO_MOVE
    return h(
        "p.hint",
        texts.deed(texts.STAND_IN[phase.stand_in] if phase.stand_in else deed, cast[played.turn], ctx),
    )


def _proceed(label: Text, scene: Scene[Seen], ctx: Context, *beside: Child) -> Node | None:
    played = scene.view.played
    setters = played.pace_setters.intersection(scene.here)
    if not setters or (played.mover and played.people_in):
        return None
    usable = not (scene.frozen or (isinstance(played.phase, CupsOpen) and setters <= played.phase.ready))
    click = Proceed() if usable else None
    proceed = button(ctx.say(label), click, look="primary", aria_disabled=not usable, data_action="proceed")
    return h(".dice-moves", beside, proceed, key=("proceed", bool(beside)))


def _onlooker(note: Child, scene: Scene[Seen], seen: View, ctx: Context) -> Node:
    """For a spectator, a TV, and a player who is out."""
    place, just_out = seen.places.get(seen.seat), flow.just_out(seen)
    placed = h("p.liar-your-place", ctx.say(texts.PLACES[place])) if place else None
    if is_solo(scene):
        again = scene.hosting and button(ctx.say(NEW_GAME), Begin(), data_action="again")
        review = button(ctx.say(texts.REVIEW), ShowReview(True), look="quiet", data_action="review")
        panel = controls.panel(
            [placed, review], _proceed(WATCH if just_out else common.NEXT, scene, ctx, again)
        )
    else:
        panel = controls.panel([placed, note], _proceed(common.NEXT, scene, ctx))
    # The place waits for the verdict, or it would give the count away.
    return h(".liar-afterwards", panel, key="afterwards", style=board.timing(seen)) if just_out else panel
