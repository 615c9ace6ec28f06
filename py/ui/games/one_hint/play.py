"""A round: writing hints, checking them, the guess, and then everything face up."""

from dataclasses import dataclass, replace
from functools import partial

from engine.one_hint.room import (
    WORDS,
    Accept,
    Answer,
    GoOnWithout,
    NextWord,
    Round,
    ShowHints,
    Strike,
    View,
    used_up,
)
from engine.words.cards import MAX_WORD
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.one_hint import slips, texts
from ui.kit import hold
from ui.kit.widgets import alert, button
from ui.play import lobby
from ui.play.contract import Act, Scene

YOU_GUESS = Text("Вы отгадываете", "You are guessing")
GUESSES = Text("Отгадывает {name}", "{name} is guessing")
WRITES = Text("Пишет {name}. Остальные не смотрят.", "{name} writes. Nobody else looks.")
WRITE_ONE = Text(
    "Напишите намёк, до которого не додумаются другие.", "Write a hint that the others will not think of."
)
WRITE_TWO = Text(
    "Напишите два намёка, до которых не додумаются другие.",
    "Write two hints that the others will not think of.",
)
WAITING_FOR = Text("Ещё пишут: {names}", "Still writing: {names}")
CHECK = Text(
    "Одинаковые вычеркнуты. Коснитесь намёка, чтобы вычеркнуть или вернуть.",
    "Matching hints are struck out. Tap one to strike it out or restore it.",
)
BEING_CHECKED = Text("Намёки сверяют…", "The hints are being checked…")
NOTHING_LEFT = Text("Все намёки сгорели.", "Every hint was struck out.")
ONE_TRY = Text(
    "Одна попытка. Ошибка сожжёт и следующее слово.", "One try. A wrong answer also loses the next word."
)
ANSWERED = Text("Ответ: {answer}", "The answer: {answer}")
AWAY = Text("Не на связи: {names}", "Away: {names}")
HINT = Text("Намёк", "Hint")
SECOND_HINT = Text("Второй намёк", "Second hint")
ANSWER = Text("Ваш ответ", "Your answer")
SEND = Text("Отправить", "Send")
SHOW = Text("Показать намёки", "Show the hints")
GUESS = Text("Ответить", "Answer")
PASS = Text("Пас", "Pass")
ACCEPT = Text("Засчитать", "Count it")
NEXT = Text("Дальше", "Next")
TO_RESULT = Text("Итоги", "Results")
GO_ON = Text("Продолжить без них", "Go on without them")
PEEK = Text("Подсмотреть (держать)", "Look (hold)")

SECRET = "word"


@dataclass(frozen=True)
class Form:
    typed: tuple[str, str] = ("", "")
    problem: str = ""


@dataclass(frozen=True)
class Typed:
    place: int
    text: str


@dataclass(frozen=True)
class Submitted:
    pass


def view(current: Round, form: Form, held: bool, scene: Scene[View], ctx: Context) -> Node:
    seen, room = scene.view, scene.view.room
    # On a device that is passed round, the guesser may be looking.
    covered = (
        scene.people.local
        and current.guesser in scene.people.here
        and seen.you != current.guesser
        and not current.outcome
    )
    if covered and not held:
        current = replace(current, word="", hints=tuple(replace(hint, word="") for hint in current.hints))
    heading, note = words(scene, ctx)
    return h(
        ".hint-table",
        slips.marks(room.rounds, ctx),
        h(".hint-status", h("h2", heading), h("p", note), data_outcome=current.outcome),
        slips.card(current.word),
        h(".hint-slips", _slips(current, scene, ctx)),
        h(
            ".dock",
            covered and hold.control(ctx.say(PEEK), SECRET, sign="eye", data_action="peek"),
            _held_up(scene, ctx),
            None if scene.people.frozen else _controls(current, form, scene, ctx),
        ),
        key="table",
        data_stage=current.stage,
    )


def words(scene: Scene[View], ctx: Context) -> tuple[str, str]:
    """The state of play in two phrases, the greater first. Neither holds a secret."""
    room, you, people = scene.view.room, scene.view.you, scene.people
    current, name = room.current, partial(people.display_name, ctx=ctx)
    if current is None:
        return "", ""
    if current.outcome:
        return ctx.say(texts.OUTCOMES[current.outcome]), current.answer and ctx.say(
            ANSWERED, answer=current.answer
        )
    shared, yours = len(people.here) > 1, you in room.awaited
    heading = (
        ctx.say(YOU_GUESS)
        if you == current.guesser and not shared
        else ctx.say(GUESSES, name=name(current.guesser))
    )
    if current.stage == "writing" and yours:
        return heading, ctx.say(WRITES, name=name(you)) if shared else ctx.say(
            WRITE_TWO if room.hints_each > 1 else WRITE_ONE
        )
    if current.stage == "writing":
        return heading, ctx.say(WAITING_FOR, names=", ".join(map(name, room.awaited)))
    if current.stage == "checking":
        return heading, ctx.say(CHECK if yours else BEING_CHECKED)
    burnt = all(hint.struck for hint in current.hints)
    return heading, ctx.say(NOTHING_LEFT) if burnt else ctx.say(ONE_TRY) if yours else ""


def _slips(current: Round, scene: Scene[View], ctx: Context) -> Child:
    checking = current.stage == "checking" and scene.view.you in scene.view.room.awaited
    return [
        slips.slip(
            hint,
            hint.by and scene.people.display_name(hint.by, ctx),
            ctx,
            Act(Strike(place, not hint.struck)) if checking else None,
        )
        for place, hint in enumerate(current.hints)
    ]


def _held_up(scene: Scene[View], ctx: Context) -> Child:
    room = scene.view.room
    if not room.is_held_up:
        return None
    names = ", ".join(
        scene.people.display_name(who, ctx) for who in room.seating.ids if who in room.seating.absent
    )
    go_on = lobby.is_host(room.seating, scene.people) and button(
        ctx.say(GO_ON), Act(GoOnWithout()), data_action="go-on"
    )
    return [h("p.lobby-reason", ctx.say(AWAY, names=names), role="status"), go_on]


def _controls(current: Round, form: Form, scene: Scene[View], ctx: Context) -> Child:
    room, you = scene.view.room, scene.view.you
    if current.outcome:
        if you not in (*room.seating.ids, room.seating.members.host):
            return None
        last = used_up(room.rounds) >= WORDS
        return h(
            ".row",
            current.outcome == "wrong"
            and you in room.hinters
            and button(ctx.say(ACCEPT), Act(Accept()), data_action="accept"),
            button(
                ctx.say(TO_RESULT if last else NEXT), Act(NextWord()), look="primary", data_action="proceed"
            ),
            key="shown",
        )
    if you not in room.awaited:
        return None
    if current.stage == "checking":
        return button(ctx.say(SHOW), Act(ShowHints()), look="primary", data_action="show-hints")
    writing = current.stage == "writing"
    labels = (HINT, SECOND_HINT)[: room.hints_each] if writing else (ANSWER,)
    fields = [
        h(
            "input.input",
            value=form.typed[place],
            edit=partial(Typed, place),
            placeholder=ctx.say(label),
            aria_label=ctx.say(label),
            aria_invalid=bool(form.problem),
            maxlength=MAX_WORD,
            autocomplete="off",
            enterkeyhint="send",
            data_next=place == 0,
        )
        for place, label in enumerate(labels)
    ]
    send = button(
        ctx.say(SEND if writing else GUESS),
        None,
        look="primary",
        data_action="hint" if writing else "answer",
        data_next=False,
    )
    give_up = (
        None
        if writing
        else button(ctx.say(PASS), Act(Answer("")), look="quiet", data_action="pass", data_guarded=True)
    )
    return h(
        "form.hint-form",
        alert(form.problem),
        h(".row", fields, give_up),  # not at the foot, where «Показать намёки» has just been tapped
        h(".row", send),
        key=(you, current.stage),
        submit=Submitted(),
    )
