"""The screen of a match: the track, the stage and the words, and what is heard as it goes on."""

from dataclasses import dataclass, field, replace

from engine.explain.actions import MAX_WORD, Guess, Pause, StartClock
from engine.explain.match import View
from ui.core.effects import Announce, Cue, Effect, Sound
from ui.core.node import Child, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.explain import hat, pieces, stage, stopwatch, texts
from ui.games.explain.stopwatch import Beat, Verdict, Watch
from ui.kit.widgets import folded
from ui.play.contract import Act, Board, Frame
from ui.play.scene import Scene
from ui.words.drafts import Done, Drafts, Wrote

LAST_TURN = Text("Прошлый ход: {name}", "Last turn: {name}")
TAP_TO_FIX = Text("Отметка неверна? Нажмите на слово.", "Is a mark wrong? Tap the word.")
MARKED = Text("Слова этого хода", "This turn's words")

Message = Beat | Verdict | Pause | Wrote | Done | stage.Typed | stage.Answer


@dataclass(frozen=True)
class Model:
    watch: Watch = field(default_factory=Watch)
    drafts: Drafts = field(default_factory=dict)
    typed: str = ""


def observe(model: Model, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Model]:
    watch, effects = stopwatch.observe(model.watch, before, scene, ctx)
    news = _news(before, scene, ctx) if before and not scene.elsewhere else []
    return replace(model, watch=watch), [
        *effects,
        *news,
        *hat.observe(before, scene, ctx),
    ]


def update(model: Model, message: Message, scene: Scene[View], ctx: Context) -> Step[Model]:
    match message:
        case stage.Typed(text):
            return replace(model, typed=text), ()
        case stage.Answer():
            word, index = model.typed.strip()[:MAX_WORD], len(scene.view.match.coming.cards)
            return (replace(model, typed=""), [Act(Guess(index, word))]) if word else (model, ())
        case Wrote() | Done():
            drafts, effects = hat.update(model.drafts, message, scene, ctx)
            return replace(model, drafts=drafts), effects
    watch, effects = stopwatch.update(model.watch, message, scene, ctx)
    heard = [_sound(watch.marks[-1].to)] if watch.marks != model.watch.marks else []
    return replace(model, watch=watch), [*heard, *effects]


def acted(model: Model, action: object) -> Model:
    return replace(model, watch=replace(model.watch, asked=True)) if isinstance(action, StartClock) else model


def view(model: Model, scene: Scene[View], ctx: Context) -> Frame:
    seen = stopwatch.shown(model.watch, scene, ctx.now)
    match, explainer = seen.match, seen.match.coming.explainer
    if seen.stage == "filling":
        body = h(".explain-board", h(".explain-stage", hat.view(model.drafts, scene, ctx)), key="filling")
        return Frame(body, "explain", places_covers=True)
    # The explainer's face leaves the table's strip for the stage, so the other faces come here too.
    face = None if explainer in scene.here or stage.is_new_round(seen) else scene.camera(explainer)
    others = [scene.camera(person.id) for person in scene.room.company if face and person.id != explainer]
    is_playing = seen.stage in ("running", "last") and bool(scene.view.hand or (match.bot and scene.here))
    words = None if is_playing and not ctx.site.wide else _words(seen, scene, ctx)
    body = h(
        ".explain-board",
        pieces.track(match, scene, ctx),
        h(".explain-stage", stage.draw(seen, model.typed, face, scene, ctx), key="stage"),
        h(
            ".explain-side",
            h(".explain-faces", others) if any(others) else None,
            words,
            key="side",
            tabindex=0,
        )
        if words or any(others)
        else None,
        classes={"playing": is_playing},
        data_stage=seen.stage,
    )
    return Frame(body, "explain", places_faces=bool(face), places_covers=True)


def _words(seen: View, scene: Scene[View], ctx: Context) -> Child:
    last, turn = seen.match.last, seen.match.turn
    current = (
        [h("h2.label", ctx.say(MARKED)), pieces.words(turn, scene, ctx, finished=False)] if turn else None
    )
    if not (last and last.cards) or (turn and (scene.view.hand or not scene.here)):
        return current
    title, hint = ctx.say(LAST_TURN, name=scene.name(last.explainer, ctx)), ctx.say(TAP_TO_FIX)
    listed = pieces.words(last, scene, ctx, finished=True)
    if turn:
        return [current, folded(title, hint, listed)]
    heading = h("h2.label", title, " ", pieces.gain(last, seen.match, ctx))
    return [heading, h("p.hint", hint) if scene.here else None, listed]


def _sound(to: int | None) -> Sound:
    return Sound(Cue.BAD if to is None else Cue.GOOD)


def _news(before: Scene[View], scene: Scene[View], ctx: Context) -> list[Effect]:
    """The explainer has heard their own marks already."""
    was, view, effects = before.view.match.coming, scene.view, list[Effect]()
    turn = view.match.coming
    if before.moment != scene.moment and view.stage == "ready" and not view.match.is_over:
        rule = [Sound(Cue.HORN), Announce(ctx.say(stage.NEW_ROUND))] if was.round < turn.round else []
        return [*rule, Announce(f"{stage.who_explains(view, scene, ctx)}. {stage.rule(view, ctx)}")]
    for card in turn.cards[len(was.cards) :] if turn.explainer not in scene.here else ():
        effects.append(Announce(f"{ctx.say(texts.SKIP if card.to is None else texts.GOT)} {card.word}"))
        effects += [_sound(card.to)] if view.match.bot or not scene.here else []
    if turn.miss and turn.miss != was.miss:
        effects += [Sound(Cue.TAP), Announce(ctx.say(stage.NOT_IT, word=turn.miss))]
    return [*effects, *map(Announce, turn.hints[len(was.hints) :])]


BOARD = Board[Model, View](view, Model(), Message, observe, update, acted, has_clock=lambda _: False)
