"""The screen of a match: the table, and under it whatever the person can do now."""

from dataclasses import replace

from engine.liars_dice.bids import Bid
from engine.liars_dice.table import View
from ui.core.effects import Save
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen
from ui.core.text import Text
from ui.games.liars_dice import board, coaching, controls, flow, master_file, result, texts
from ui.games.liars_dice.box import BOX
from ui.games.liars_dice.flow import AskAdvice, Model, Proceed, Restart, Retry
from ui.games.liars_dice.saves import SET_UP, last_set_up
from ui.games.liars_dice.texts import YOU
from ui.kit import common, dice
from ui.kit.widgets import alert, button, icon_button, link

ADVICE = Text("Совет", "Hint")
WATCH = Text("Досмотреть", "Watch")
NEXT = Text("Дальше", "Next")
SHAKING = Text("Трясём стаканы…", "Shaking the cups…")


def view(model: Model, ctx: Context) -> Node:
    seen = model.sitting.seen
    set_up = last_set_up(ctx)
    toggle_coach = Save(SET_UP, replace(set_up, coach=not set_up.coach))
    if model.at_result:
        body, tool = result.view(seen, model.sitting.level, Restart(), ctx), None
    else:
        odds = coaching.standing_odds(seen, ctx) if set_up.coach else None
        body = [board.table(seen, model.dice_in_sight, ctx, odds), _console(model, seen, set_up.coach, ctx)]
        tool = icon_button(
            "bulb", ctx.say(texts.COACH), toggle_coach, aria_pressed=set_up.coach, data_action="coach"
        )
    return dice.game_page(
        ctx,
        ctx.say(BOX.title),
        body,
        kind="dice-result" if model.at_result else "liar-table",
        rules="/liar/rules",
        restart=Restart(),
        running=model.sitting.running,
        tool=tool,
    )


def _console(model: Model, seen: View, coached: bool, ctx: Context) -> Node:
    if model.master_failed and flow.awaits_master(model):
        retry = button(ctx.say(common.RETRY), Retry(), look="primary")
        return controls.panel(alert(ctx.say(master_file.FAILED)), h(".dice-moves", retry))
    if not seen.counts[YOU] and seen.winner is None:
        return _spectator(seen, ctx)
    if seen.turn is None:
        return controls.panel(None, h(".dice-moves", _proceed(common.CONTINUE, ctx), key="proceed"))
    active = seen.turn == YOU and not model.shaking
    draft = model.draft or controls.first_draft(seen)
    if active:
        note = _note(model, seen, draft, coached, ctx)
    else:
        note = h("p.hint", ctx.say(SHAKING) if model.shaking else texts.deed(texts.TO_MOVE, seen.turn, ctx))
    return controls.panel(
        note,
        controls.steppers(seen, draft, active, ctx),
        controls.moves(draft, active and draft in seen.legal_bids, active and seen.may_challenge, ctx),
    )


def _note(model: Model, seen: View, draft: Bid, coached: bool, ctx: Context) -> Child:
    complaint = controls.complaint(seen, draft, ctx)
    line: Child
    if coached and model.advice:
        move, reason = coaching.advice(model.advice, ctx)
        line = h("p.liar-advice", h("b", move.capitalize()), f": {reason}")
    elif coached and model.wants_advice and model.master_failed:
        line = alert(ctx.say(master_file.FAILED))
    elif coached and model.wants_advice:
        line = h("p", ctx.say(master_file.LOADING))
    elif complaint or coached:
        line = h("p", complaint or coaching.draft_odds(seen, draft, ctx), role="status")
    else:
        line = h("p", h("b", texts.deed(texts.TO_MOVE, YOU, ctx)), role="status")
    return [line, coached and button(ctx.say(ADVICE), AskAdvice(), look="quiet", data_action="advice")]


def _spectator(seen: View, ctx: Context) -> Node:
    just_out = bool(seen.hand)
    place = h("p.liar-your-place", ctx.say(texts.PLACES[seen.places[YOU]]))
    again = button(ctx.say(dice.NEW_GAME), Restart(), data_action="again")
    panel = controls.panel(
        [place, link(ctx.say(texts.REVIEW), "/liar/review")],
        h(".dice-moves", again, _proceed(WATCH if just_out else NEXT, ctx), key="out"),
    )
    # The place waits for the verdict, or it would give the count away.
    return h(".liar-afterwards", panel, style=board.timing(seen)) if just_out else panel


def _proceed(label: Text, ctx: Context) -> Node:
    return button(ctx.say(label), Proceed(), look="primary", data_action="proceed")


SCREEN = Screen[Model](BOX.title, flow.open_, flow.update, view)
