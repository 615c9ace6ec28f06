"""The middle of the board: who is next, the count of three, the live word, and the moves under it."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from engine.explain.actions import MAX_WORD, Pause, Reveal, StartClock
from engine.explain.match import View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.explain import pieces, texts
from ui.games.explain.stopwatch import LAST_SECONDS, Verdict
from ui.kit import common
from ui.kit.widgets import bare_field, button, icon_button
from ui.play import countdown, cover, people
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.words import lettering
from ui.words import texts as word_texts

EXPLAINS = Text("Объясняет {name}", "{name} explains")
SHOWS = Text("Показывает {name}", "{name} acts")
GUESSES = Text("Угадывает {names}", "{names} guesses")
GUESS = Text("Угадывают {names}", "{names} guess")
ALL_GUESS = Text("Угадывают все", "Everyone guesses")
NEW_ROUND = Text("Шляпа пуста! Новое правило", "The hat is empty! A new rule")
CARRIED = Text("Ход продолжается, осталось {n} с", "The turn goes on, with {n} s left")
BOT_RULE = Text("Пишите ответ или говорите вслух.", "Type your answer, or say it aloud.")
BEGIN = Text("Начать", "Start")
PAUSE = Text("Пауза", "Pause")
ANYONE = Text("Угадать может любой", "Anyone may guess it")
NOT_IT = Text("Не «{word}»", "Not “{word}”")
REVEAL = Text("Открыть слово", "Show the word")


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Answer:
    pass


def who_explains(view: View, scene: Scene[View], ctx: Context) -> str:
    turn = view.match.coming
    return ctx.say(SHOWS if _round(view) == 1 else EXPLAINS, name=scene.name(turn.explainer, ctx))


def rule(view: View, ctx: Context) -> str:
    return ctx.say(texts.ROUNDS[_round(view)][0])


def is_new_round(view: View) -> bool:
    last = view.match.last
    return last is not None and view.stage == "ready" and last.round < view.match.coming.round


def draw(view: View, typed: str, face: Child, scene: Scene[View], ctx: Context) -> Child:
    """`view` is ahead of the scene's, on the explainer's device."""
    match, turn, live = view.match, view.match.coming, view.stage in ("running", "last")
    guessing = live and match.bot and scene.me in scene.standing.seated
    if view.count:
        middle = h(
            ".explain-call",
            h("p.explain-count", str(ceil(view.count)), key=ceil(view.count)),
            _rule(view, ctx),
        )
    elif live and match.bot:
        hints = [h("li", hint) for hint in turn.hints]
        middle = _card(turn.revealed, view) if turn.revealed else h("ul.explain-hints.on-paper", hints)
    elif live and scene.view.hand:
        middle = _card(view.hand[0] if view.hand else "", view)
    else:
        middle = _call(view, face, scene, ctx)
    if not live:
        moves = _start(view, scene, ctx)
    elif guessing and not turn.revealed:
        moves = _answer(view, typed, ctx)
    elif guessing or scene.view.hand:
        moves = _verdicts(view, scene, ctx)
    else:
        moves = cover.view(scene, ctx) if view.stage == "last" else None
    return [
        _clock(view, scene, ctx) if match.turn else None,
        middle,
        h(".explain-moves", moves, key="moves") if moves else None,
    ]


def _round(view: View) -> int:
    return 1 if view.match.options.way == "gestures" else view.match.coming.round


def _rule(view: View, ctx: Context) -> Node:
    name, detail = texts.ROUNDS[_round(view)]
    return h("p.explain-rule", h("b", ctx.say(name)), " ", ctx.say(BOT_RULE if view.match.bot else detail))


def _clock(view: View, scene: Scene[View], ctx: Context) -> Node:
    turn = view.match.coming
    left = turn.limit - turn.spent if view.time_left is None else max(0.0, view.time_left - view.count)
    note = {"last": ctx.say(texts.TIME_IS_UP), "paused": ctx.say(PAUSE)}.get(view.stage) or rule(view, ctx)
    may_pause = view.stage == "running" and (scene.me or scene.hosting)
    return h(
        ".explain-clock",
        h("b", str(ceil(left)), role="timer", aria_label=ctx.say(countdown.TIME_LEFT)),
        h("p", note),
        pieces.gain(turn, view.match, ctx),
        icon_button("pause", ctx.say(PAUSE), Pause(), data_action="pause") if may_pause else None,
        h("i", style={"--done": round(left / view.match.options.seconds, 3)}, key="sand"),
        classes={"urgent": left <= LAST_SECONDS},
        key="clock",
    )


def _card(word: str, view: View) -> Node:
    """The card that has just been marked flies off the way that it was sent."""
    turn, parts = view.match.coming, word.split() or [""]
    widest, whole = (max(1.0, em) for em in (max(map(lettering.width, parts)), lettering.width(word)))
    style = {"--width": widest, "--lines": min(len(parts), 4), "--whole": whole}
    gone = [h("i", key=len(turn.cards), classes={"got": card.to is not None}) for card in turn.cards[-1:]]
    return h(
        ".explain-card.on-paper",
        h("p", word, style=style, data_word=word or None, aria_live="assertive"),
        gone,
        swipe=partial(_swiped, turn.to),
        key="card",
    )


def _swiped(side: int, right: bool) -> Verdict:
    return Verdict(side if right else None)


def _call(view: View, face: Child, scene: Scene[View], ctx: Context) -> Node:
    match, turn = view.match, view.match.coming
    guessers = [who for who in match.sides[turn.to].members if who != turn.explainer]
    audience = ctx.say(GUESS if guessers[1:] else GUESSES, names=scene.names(guessers, ctx))
    if view.stage == "last" and match.is_race:
        audience = ctx.say(ANYONE)
    elif guessers[1:] and not match.is_race:
        audience = ctx.say(ALL_GUESS)
    team = match.options.form == "teams" and people.team_badge(
        turn.side, pieces.side_name(turn.side, scene, ctx)
    )
    news = is_new_round(view) and h(".explain-news.on-paper", h("h2", ctx.say(NEW_ROUND)), _rule(view, ctx))
    return h(
        ".explain-call",
        news or h(".explain-face", face or scene.avatar(turn.explainer, ctx), key="face"),
        h("h2", who_explains(view, scene, ctx)),
        h("p.explain-audience", team, h("span", audience)),
        h("p", ctx.say(CARRIED, n=ceil(match.carry))) if match.carry and not match.turn else None,
        None if news or match.turn else _rule(view, ctx),
        classes={"filmed": face},
    )


def _start(view: View, scene: Scene[View], ctx: Context) -> Child:
    if scene.me not in scene.standing.awaited:
        return None
    label = ctx.say(common.CONTINUE if view.match.turn else BEGIN)
    return button(
        label,
        Act(StartClock()),
        look="primary",
        disabled=scene.frozen,
        data_action="begin",
        data_guarded=True,
    )


def _verdicts(view: View, scene: Scene[View], ctx: Context) -> Child:
    """The two large buttons stay where they are for the last word, under a finger that is on its way."""
    is_last, early = view.stage == "last", bool(view.count)
    own, *others = view.match.guessers(view.match.coming, last_word=is_last)
    got = pieces.side_name(own, scene, ctx) if others else ctx.say(texts.GOT)
    rivals = [
        button(
            pieces.side_name(side, scene, ctx),
            Verdict(side),
            look="quiet",
            sign="check",
            data_action="got-other",
        )
        for side in others
    ]
    skip = ctx.say(texts.NOBODY if is_last else texts.SKIP)
    return [
        h(".row", rivals, key="rivals") if rivals else None,
        button(skip, Verdict(None), sign="close", disabled=early, key="skip", data_action="skip"),
        button(got, Verdict(own), look="primary", sign="check", disabled=early, key="got", data_action="got"),
    ]


def _answer(view: View, typed: str, ctx: Context) -> Child:
    turn, early = view.match.coming, bool(view.count)
    field = bare_field(
        ctx.say(word_texts.YOUR_ANSWER),
        typed,
        Typed,
        name="answer",
        placeholder=ctx.say(NOT_IT, word=turn.miss) if turn.miss else ctx.say(word_texts.YOUR_ANSWER),
        maxlength=MAX_WORD,
        autofocus=True,
    )
    return [
        h(
            "form.explain-answer",
            field,
            button(ctx.say(word_texts.ANSWER), None, look="primary", disabled=early),
            submit=Answer(),
            key="answer",
        ),
        button(ctx.say(texts.SKIP), Verdict(None), look="quiet", disabled=early, data_action="skip"),
        button(
            ctx.say(REVEAL), Act(Reveal(len(turn.cards))), look="quiet", disabled=early, data_action="reveal"
        ),
    ]
