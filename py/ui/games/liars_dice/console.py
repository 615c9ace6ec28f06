"""What stands under the table: whatever this screen's player can do now."""

from engine.liars_dice.room import AskBot, CupsClosed, CupsOpen, Played, RoomView

from engine.liars_dice.bids import Bid
from engine.liars_dice.table import NO_SEAT, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import board, coaching, controls, flow, master_file, texts
from ui.games.liars_dice.cast import Cast
from ui.games.liars_dice.flow import AskAdvice, Model, Proceed, Restart
from ui.kit import common, dice
from ui.kit.widgets import alert, button, link
from ui.play import countdown
from ui.play.contract import Act, Scene

ADVICE = Text("Совет", "Hint")
WATCH = Text("Досмотреть", "Watch")
NEXT = Text("Дальше", "Next")
SHAKING = Text("Трясём стаканы…", "Shaking the cups…")
SENDING = Text("Отправляем ход…", "Sending your move…")
PASS_TO = Text("Ходит {name}", "{name} to move")
IS_AWAY = Text("{name} не на связи", "{name} is away")
ASK_BOT = Text("Пусть сходит бот", "Let a bot move")
WAITING_FOR = Text("Ждём: {names}", "Waiting for {names}")
NO_MASTER = Text(
    "{name} не может сходить: мастер ещё не загрузился.", "{name} cannot move: the master has not loaded yet."
)


def view(
    model: Model, scene: Scene[RoomView], match: Played, seen: View, cast: Cast, coached: bool, ctx: Context
) -> Node:
    if seen.seat == NO_SEAT or not (seen.counts[seen.seat] or match.decided or flow.is_passed_round(scene)):
        return _onlooker(model, scene, match, seen, cast, ctx)
    if seen.turn is None:
        return controls.panel(
            _waiting_for(scene, match, cast, ctx), _proceed(common.CONTINUE, scene, match, ctx)
        )
    active = flow.may_move(model, scene)
    draft = model.turn.draft or controls.first_draft(seen)
    note = (
        _note(model, seen, cast, draft, coached, ctx) if active else _status(model, scene, match, cast, ctx)
    )
    return controls.panel(
        [_clock(scene, match, ctx), note],
        controls.steppers(sum(seen.counts), draft, active, ctx),
        controls.moves(draft, active and draft in seen.legal_bids, active and seen.may_challenge, ctx),
    )


def just_out(seen: View) -> bool:
    """Whether the showdown on the table took this seat's last die, and the others play on."""
    return bool(seen.showdown and seen.hand and not seen.counts[seen.seat] and seen.winner is None)


def _note(model: Model, seen: View, cast: Cast, draft: Bid, coached: bool, ctx: Context) -> Child:
    complaint, player = controls.complaint(seen, draft, ctx), cast[seen.seat]
    line: Child
    if coached and model.turn.advice:
        move, reason = coaching.advice(model.turn.advice, ctx)
        line = h("p.liar-advice", h("b", move.capitalize()), f": {reason}")
    elif coached and model.turn.wants_advice:
        line = master_file.progress(model.download, ctx)
    elif complaint or coached:
        line = h("p", complaint or coaching.draft_odds(seen, draft, ctx), role="status")
    else:
        line = h("p", h("b", texts.deed((texts.TO_MOVE[0], PASS_TO), player, ctx)), role="status")
    return [line, coached and button(ctx.say(ADVICE), AskAdvice(), look="quiet", data_action="advice")]


def _status(model: Model, scene: Scene[RoomView], match: Played, cast: Cast, ctx: Context) -> Child:
    """Whom the table is waiting for, and why."""
    if match.turn is None or not isinstance(match.phase, CupsClosed):
        return _waiting_for(scene, match, cast, ctx)
    mover = cast[match.turn]
    if model.turn.overdue:
        return alert(ctx.say(NO_MASTER, name=mover.name))
    if match.phase.stand_in:
        words = texts.deed(texts.STAND_IN[match.phase.stand_in], mover, ctx)
    elif model.turn.shaking or model.turn.sent:
        words = ctx.say(SENDING if model.turn.sent else SHAKING)
    else:
        words = ctx.say(IS_AWAY, name=mover.name) if mover.away else texts.deed(texts.TO_MOVE, mover, ctx)
    may_ask = scene.view.room.may_ask_bot(scene.view.you)
    return [h("p.hint", words), may_ask and button(ctx.say(ASK_BOT), Act(AskBot()), data_action="ask-bot")]


def _clock(scene: Scene[RoomView], match: Played, ctx: Context) -> Node | None:
    left = scene.time_left(ctx.now)
    return countdown.clock(left, ctx) if left is not None and match.mover else None


def _waiting_for(scene: Scene[RoomView], match: Played, cast: Cast, ctx: Context) -> Node | None:
    """Nobody is named until someone is ready: the list would give the verdict away."""
    if not (isinstance(match.phase, CupsOpen) and match.phase.ready):
        return None
    slow = scene.view.room.pace_setters - match.phase.ready
    names = ", ".join(player.name for player in cast if player.id in slow)
    return h("p.hint", ctx.say(WAITING_FOR, names=names)) if names else None


def _proceed(label: Text, scene: Scene[RoomView], match: Played, ctx: Context, *beside: Child) -> Node | None:
    setters = scene.view.room.pace_setters & scene.people.here
    if isinstance(match.phase, CupsOpen):
        usable = bool(setters - match.phase.ready)
    elif match.people_in:
        return None
    else:
        usable = True
    if not setters:
        return None
    usable = usable and not scene.people.frozen
    proceed = button(
        ctx.say(label),
        Proceed() if usable else None,
        look="primary",
        aria_disabled=not usable,
        data_action="proceed",
    )
    return h(".dice-moves", beside, proceed, key=("proceed", bool(beside)))


def _onlooker(
    model: Model, scene: Scene[RoomView], match: Played, seen: View, cast: Cast, ctx: Context
) -> Node:
    """For a spectator, a TV, and a player who is out."""
    place = seen.places.get(seen.seat)
    placed = h("p.liar-your-place", ctx.say(texts.PLACES[place])) if place else None
    if model.solo:
        again = button(ctx.say(dice.NEW_GAME), Restart(), data_action="again")
        review = link(ctx.say(texts.REVIEW), "/liar/review")
        stuck = _status(model, scene, match, cast, ctx) if model.turn.overdue else None
        label = WATCH if just_out(seen) else NEXT
        panel = controls.panel(stuck or [placed, review], _proceed(label, scene, match, ctx, again))
    else:
        note = [placed, _clock(scene, match, ctx), _status(model, scene, match, cast, ctx)]
        panel = controls.panel(note, _proceed(NEXT, scene, match, ctx))
    # The place waits for the verdict, or it would give the count away.
    return (
        h(".liar-afterwards", panel, key="afterwards", style=board.timing(seen)) if just_out(seen) else panel
    )
