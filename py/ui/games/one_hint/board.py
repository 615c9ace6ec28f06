"""A round: writing hints, checking them, the guess, and then everything face up."""

from dataclasses import dataclass, field

from base.errors import Refused
from base.game import HOST, require
from engine.one_hint import table as t
from engine.one_hint.table import WORDS, Round, Table
from engine.words.refusals import WordRefusal
from ui.core.effects import Announce, Cue, Effect, Notify, Sound
from ui.core.node import Child, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.one_hint import slips, status
from ui.kit import common
from ui.kit.widgets import alert, button
from ui.play import cover, texts
from ui.play.contract import Act, Board, Frame
from ui.play.scene import Scene
from ui.words import texts as word_texts
from ui.words.clue_form import warning
from ui.words.drafts import Done, Drafts, Wrote, fields

DEALING = Text("Хозяин стола раздаёт новые слова…", "The host is dealing new words…")
PUT_AWAY = Text(
    "Слово «{word}» снято, и намёки к нему не в счёт.", "“{word}” is put away, and its hints do not count."
)
HINTS = (Text("Намёк", "Hint"), Text("Второй намёк", "Second hint"))
SEND_ANYWAY = Text("Всё же отправить", "Send anyway")
SHOW = Text("Показать намёки", "Show the hints")
PASS = Text("Пас", "Pass")

_DRUM_ROLL = 1.2  # seconds


@dataclass(frozen=True)
class Form:
    """The `problem` is `who`'s, and no one else at the device is shown it."""

    typed: Drafts = field(default_factory=dict)
    who: str = ""
    problem: str = ""
    warned: bool = False


def observe(form: Form, before: Scene[Table] | None, scene: Scene[Table], ctx: Context) -> Step[Form]:
    table, effects = scene.view, list[Effect]()
    if before is None or before.moment == scene.moment:
        return form, effects
    was, current = before.view.unanswered, table.current
    if was and was.dealt not in (it.dealt for it in (*table.past, current) if it) and not table.is_over:
        seen = {view.current.word for view in before.sight.views.values()} - {"", *table.out}
        effects += [Act(t.Saw(word), scene.me or scene.here[0]) for word in seen]
        effects += [Notify(ctx.say(PUT_AWAY, word=word)) for word in table.out[len(before.view.out) :]]
    if current:
        effects.append(Announce(" — ".join(filter(None, status.words(current, scene, ctx)))))
        effects += _sounds(current, on_stage=not scene.here)
    return Form(), effects


def _sounds(current: Round, on_stage: bool) -> list[Effect]:
    """A stage takes its time, as its style sheet does."""
    if current.outcome:
        verdict = Cue.GOOD if current.outcome == "right" else Cue.BAD
        return [Sound(Cue.ROLL), Sound(verdict, _DRUM_ROLL)] if on_stage else [Sound(verdict)]
    turned = current.hints if on_stage and current.stage == "guessing" else ()
    return [Sound(Cue.TAP if it.struck else Cue.LIFT, slips.turned_at(nth)) for nth, it in enumerate(turned)]


def update(form: Form, message: Wrote | Done, scene: Scene[Table], ctx: Context) -> Step[Form]:
    """Hints are checked here too, so that a refusal stands by its field."""
    who, current = message.who, scene.view.current
    if isinstance(message, Wrote):
        return Form(message.into(form.typed), who), ()
    typed = [form.typed.get((who, place), "").strip().removesuffix(".") for place in range(len(HINTS))]
    try:
        if current and current.stage == "writing":
            hints = tuple(t.check_hints(typed[: current.each], current.word))
            for hint in () if form.warned else hints:
                if doubt := warning(hint, [current.word], ctx):
                    return Form(form.typed, who, f"{hint.capitalize()}. {doubt}", warned=True), ()
            return form, [Act(t.Write(hints))]
        require(typed[0], WordRefusal.CLUE_EMPTY)
    except Refused as refusal:
        return Form(form.typed, who, ctx.say(status.REFUSALS[refusal.reason])), ()
    return form, [Act(t.Answer(typed[0]))]


def view(form: Form, scene: Scene[Table], ctx: Context) -> Frame:
    table, current = scene.view, scene.view.current
    if current is None:
        return Frame(h("p", ctx.say(DEALING), role="status"), "hint-game")
    heading, note = status.words(current, scene, ctx)
    body = h(
        ".hint-table",
        slips.marks(table.rounds, ctx),
        None if current.outcome else status.last_answer(scene, ctx),
        h(".hint-status", h("h2", heading), h("p", note), data_outcome=current.outcome),
        slips.card(current.word),
        h(".hint-slips", slips.of_a_round(current, scene, ctx)),
        h(".dock", cover.view(scene, ctx), _controls(current, form, scene, ctx)),
        key="table",
        data_stage=current.stage,
        style={"--verdict": f"{_DRUM_ROLL}s"},
    )
    return Frame(body, "hint-game", places_covers=True)


def _controls(current: Round, form: Form, scene: Scene[Table], ctx: Context) -> Child:
    if current.outcome and (scene.me or scene.hosting) and not scene.frozen:
        label = texts.RESULTS if t.used_up(scene.view.rounds) >= WORDS else common.NEXT
        move = Act(t.NextWord(), scene.me or HOST)
        proceed = button(ctx.say(label), move, look="primary", data_action="proceed")
        return h(".row", status.overturn(scene, ctx), proceed, key="shown")
    if not scene.my_move:
        return None
    if current.stage == "checking":
        return button(ctx.say(SHOW), Act(t.ShowHints()), look="primary", data_action="show-hints")
    writing, form = current.stage == "writing", form if form.who == scene.me else Form(form.typed)
    labels = map(ctx.say, HINTS[: current.each] if writing else [word_texts.YOUR_ANSWER])
    row = fields(form.typed, scene.me, labels, aria_invalid=bool(form.problem), enterkeyhint="send")
    give_up = button(ctx.say(PASS), Act(t.Answer("")), look="quiet", data_action="pass", data_guarded=True)
    label = SEND_ANYWAY if form.warned else common.SEND if writing else word_texts.ANSWER
    action = "hint" if writing else "answer"
    return h(
        "form.hint-form",
        alert(form.problem),
        h(".row", row, None if writing else give_up),  # not at the foot, where «Показать намёки» was
        h(".row", button(ctx.say(label), None, look="primary", data_action=action, data_next=False)),
        key=(scene.me, current.stage),
        submit=Done(scene.me),
    )


BOARD = Board[Form, Table](view, Form(), Wrote | Done, observe, update)
