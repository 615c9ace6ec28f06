"""One screen of «Один намёк», from the lobby to the rematch."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from base.errors import Refused
from engine import seating as seatings
from engine.one_hint.room import LIMITS, Answer, NewGame, Round, Start, View, Write, check_hints, score
from engine.seating import AddBot
from engine.words import age as ages
from engine.words.refusals import WordRefusal
from ui.core.effects import Announce, Cue, Effect, Notify, Save, Sound
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.one_hint import play, result, rules, texts
from ui.games.one_hint.saves import BEST, LAST_SETTINGS, Settings
from ui.kit import common, hold
from ui.kit.widgets import button, dialog, icon_button
from ui.play import lobby
from ui.play.contract import Act, Frame, PlayerScreen, Scene
from ui.words import age, dealer, memory
from ui.words import picker as pickers
from ui.words.last_settings import LastSettings

ROLE_LINE = Text(
    "Пишите намёк, какого не напишут другие, а в свой черёд отгадывайте слово.",
    "Write a hint that nobody else will, and guess the word when your turn comes.",
)
DEALING = Text("Хозяин стола раздаёт новые слова…", "The host is dealing new words…")
WORD_DROPPED = Text(
    "Прежнее слово снято, и намёки к нему не в счёт.",
    "The last word has been put away, and its hints do not count.",
)

_LAST = LastSettings(LAST_SETTINGS, Settings())


@dataclass(frozen=True)
class Show:
    what: Literal["rules", "history"] | None


@dataclass(frozen=True)
class Deal:
    """With `fill`, bots make up the numbers first."""

    fill: bool = False


@dataclass(frozen=True)
class Model:
    form: play.Form = play.Form()
    holding: hold.Holding = hold.Holding()
    picker: pickers.Picker = field(default_factory=pickers.Picker)
    dialog: Show = Show(None)
    dealing: bool = False  # as soon as the words, and the bots' knowledge of them, have been fetched


Message = Show | Deal | play.Typed | play.Submitted | hold.Message | pickers.Message


def observe(model: Model, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Model]:
    seen, old = scene.view, before.view if before else None
    if old is None or (old.you, old.room.step) != (seen.you, seen.room.step):
        model = replace(
            model, form=play.Form(), holding=hold.let_go(model.holding), dealing=seen.room.needs_words
        )
    if model.dialog.what == "history" and not (_has_previous(seen) or seen.room.is_over):
        model = replace(model, dialog=Show(None))
    effects = [*_remember(old, scene, ctx), *(_news(before, scene, ctx) if before else ())]
    if before and _is_word_dropped(before, scene):
        effects.append(Notify(ctx.say(WORD_DROPPED)))
    if scene.people.local:
        answers = {who: seen.room.ages.get(who) for who in scene.people.labels}
        effects += age.for_everyone_here(answers, just_opened=old is None)
    picker, fetches = pickers.observe(model.picker, _wanted(scene), ctx)
    return _deal_if_due(replace(model, picker=picker), [*effects, *fetches], scene, ctx)


def update(model: Model, message: Message, scene: Scene[View], ctx: Context) -> Step[Model]:
    room = scene.view.room
    if isinstance(message, pickers.Message):
        picker, effects = pickers.update(model.picker, message, _wanted(scene), ctx)
        return _deal_if_due(replace(model, picker=picker), effects, scene, ctx)
    if isinstance(message, hold.Message):
        holding, effects = hold.update(model.holding, message)
        return replace(model, holding=holding), effects
    match message:
        case Show():
            return replace(model, dialog=message), ()
        case Deal(fill):
            short = LIMITS.least - len(seatings.lineup(room.seating, LIMITS)) if fill else 0
            bots = [Act(AddBot(LIMITS.levels[0]))] * short
            if bots:
                return replace(model, dealing=True), [*dealer.words_for_bots(room.words, ctx), *bots]
            delay = dealer.explain_delay(model.picker.dealer, _wanted(scene), ctx)
            return _deal_if_due(replace(model, dealing=True), delay, scene, ctx)
        case play.Typed(place, text):
            first, second = model.form.typed
            return replace(model, form=play.Form((first, text) if place else (text, second))), ()
        case play.Submitted():
            return _submit(model, room.current, scene, ctx) if room.current else (model, ())
        case _:
            assert_never(message)


def view(model: Model, scene: Scene[View], ctx: Context) -> Frame:
    seen, room, people = scene.view, scene.view.room, scene.people
    body: Child
    if not room.seating.seats:
        frame = Frame(
            _lobby(model, scene, ctx), "column" if people.local else "column.lobby-page", places_faces=True
        )
    else:
        if seen.gated:
            body = _age_question(scene, {}, ctx)
        elif room.current:
            body = play.view(room.current, model.form, model.holding.shown == play.SECRET, scene, ctx)
        elif room.is_over:
            body = result.view(scene, Deal(), Show("history"), ctx)
        else:
            body = [h("p", ctx.say(DEALING), role="status"), pickers.line(model.picker, _wanted(scene), ctx)]
        frame = Frame(body, "hint-game")
    sheet = pickers.sheet(model.picker, _wanted(scene), ctx) or _dialog(model.dialog, scene, ctx)
    tools = [
        (
            _has_previous(seen)
            and room.current
            and icon_button("cup", ctx.say(lobby.PREVIOUS), Show("history"))
        )
        or icon_button("help", ctx.say(common.RULES), Show("rules")),
        scene.standing.in_game
        and lobby.is_host(room.seating, people)
        and lobby.end_button(NewGame(), ctx, local=people.local),
    ]
    return replace(frame, body=[frame.body, sheet], tools=tools)


def _wanted(scene: Scene[View]) -> dealer.Wanted:
    room = scene.view.room
    seats = room.seating.seats if room.needs_words else seatings.lineup(room.seating, LIMITS)
    choosing = room.current is None and lobby.is_host(room.seating, scene.people)
    return dealer.Wanted(room.words, any(seat.bot for seat in seats), choosing)


def _deal_if_due(model: Model, effects: Sequence[Effect], scene: Scene[View], ctx: Context) -> Step[Model]:
    room, wanted = scene.view.room, _wanted(scene)
    seated = bool(room.seating.seats) or len(seatings.lineup(room.seating, LIMITS)) >= LIMITS.least
    if not (model.dealing and wanted.choosing and seated and model.picker.dealer.pool):
        return model, effects
    dealing = dealer.deal(model.picker.dealer, wanted, Start, ctx)
    # A game in progress goes on as soon as its host has chosen words that will do.
    stuck = room.needs_words and not any(
        isinstance(each, Act) and isinstance(each.action, Start) for each in dealing
    )
    return replace(model, dealing=stuck), [*effects, *dealing]


def _submit(model: Model, current: Round, scene: Scene[View], ctx: Context) -> Step[Model]:
    """Hints are checked here too, so that a refusal stands by its field."""
    typed, you = [text.strip().removesuffix(".") for text in model.form.typed], scene.view.you
    try:
        if current.stage == "writing":
            return model, [
                Act(Write(tuple(check_hints(typed[: scene.view.room.hints_each], current.word))), you)
            ]
        if not typed[0]:
            raise Refused(WordRefusal.CLUE_EMPTY)
    except Refused as refusal:
        return replace(model, form=replace(model.form, problem=ctx.say(texts.REFUSALS[refusal.reason]))), ()
    return model, [Act(Answer(typed[0]), you)]


def _remember(old: View | None, scene: Scene[View], ctx: Context) -> list[Effect]:
    room, effects = scene.view.room, list[Effect]()
    if lobby.is_host(room.seating, scene.people):
        before, now = Settings(old.room.words) if old else None, Settings(room.words)
        effects += _LAST.observe(before, now, ctx, unplayed=not room.step, for_bots=bool(room.seating.bots))
    if old and len(room.rounds) > len(old.room.rounds) and not scene.view.gated:
        effects.append(memory.remember([room.rounds[-1].word], ctx))
    if room.is_over and scene.view.you in room.seating.ids and score(room.past) > (ctx.load(BEST) or 0):
        effects.append(Save(BEST, score(room.past)))
    return effects


def _news(before: Scene[View], scene: Scene[View], ctx: Context) -> list[Effect]:
    old, room = before.view.room, scene.view.room
    if (before.view.you, old.step) == (scene.view.you, room.step) or not room.seating.seats:
        return []
    if room.is_over:
        points = score(room.past)
        return [
            Sound(Cue.WIN if scene.standing.winners else Cue.LOSE),
            Announce(f"{points}. {ctx.say(result.title(points))}"),
        ]
    if room.current is None:
        return []
    told = Announce(" — ".join(filter(None, play.words(scene, ctx))))
    if room.current.outcome:
        return [told, Sound(Cue.GOOD if room.current.outcome == "right" else Cue.BAD)]
    return [told, Sound(Cue.TURN)] if scene.view.you in room.awaited else [told]


def _is_word_dropped(before: Scene[View], scene: Scene[View]) -> bool:
    """Its host or its guesser has gone. A guest may see the next word with nothing in between."""
    was, room = before.view.room.current, scene.view.room
    if was is None or was.outcome or before.moment.match != scene.moment.match or not room.seating.seats:
        return False
    return all(each.dealt != was.dealt for each in (*room.past, room.current) if each)


def _age_question(scene: Scene[View], answers: dict[str, bool | None], ctx: Context) -> Node:
    seen, people = scene.view, scene.people
    shared = people.local or seen.you in seen.room.seating.members.displays
    return age.question(seen.room.ages.get(seen.you), answers, people, ctx, shared=shared)


def _lobby(model: Model, scene: Scene[View], ctx: Context) -> Node:
    room, wanted = scene.view.room, _wanted(scene)
    obstacle = dealer.obstacle(model.picker.dealer, wanted, ctx) if wanted.choosing else ""
    if not ages.may_start(room.ages, room.seating.members, room.words):
        obstacle = ctx.say(texts.REFUSALS[WordRefusal.AGE_UNCONFIRMED])
    answers = ages.answers(room.ages, room.seating.members)
    notice = [
        pickers.line(model.picker, wanted, ctx),
        _has_previous(scene.view)
        and button(ctx.say(lobby.PREVIOUS), Show("history"), look="quiet", sign="cup"),
    ]
    return lobby.view(
        room.seating,
        LIMITS,
        scene.people,
        ctx,
        start=Deal,
        role=ROLE_LINE,
        summary="",
        settings=None,
        question=room.words.adult and _age_question(scene, answers, ctx),
        notice=notice,
        obstacle=obstacle,
    )


def _has_previous(seen: View) -> bool:
    return bool(seen.room.previous) or seen.previous_gated


def _dialog(shown: Show, scene: Scene[View], ctx: Context) -> Node | None:
    room = scene.view.room
    if shown.what == "rules":
        return dialog(ctx, ctx.say(common.RULES), rules.article(ctx), close=Show(None))
    title = ctx.say(result.EVERY_WORD if room.is_over else lobby.PREVIOUS)
    if shown.what == "history" and scene.view.previous_gated and not room.is_over:
        return dialog(ctx, title, _age_question(scene, {}, ctx), close=Show(None))
    if shown.what == "history" and (rounds := room.past if room.is_over else room.previous):
        body = [h(".hint-verdict", result.summary(rounds, ctx)), result.history(rounds, scene.people, ctx)]
        return dialog(ctx, title, body, close=Show(None))
    return None


SCREEN = PlayerScreen[Model, View](Model(), Message, observe, update, view)
