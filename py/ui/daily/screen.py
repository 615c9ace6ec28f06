"""`#/daily` is today's board, and `#/daily/2027-01-31` that day's."""

from functools import partial

from engine.daily.puzzle import AGENTS, TURNS, Position
from engine.daily.record import FIRST_DAY, Attempt
from ui.core.effects import Share
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen
from ui.core.text import Plural, Text
from ui.daily import days, lid, saves, story
from ui.daily.model import Load, Model, Play, Shared, Show, game, open_day, update
from ui.kit import common
from ui.kit.widgets import alert, button, confetti, dialog, icon_button, page
from ui.words import tally
from ui.words.board import Face, board
from ui.words.clue_form import clue_text
from ui.words.texts import END_TURN, OPEN, PICK

RULES = Text(
    "Среди 25 слов прячутся 9 агентов. Бот даёт подсказку: слово и число агентов, связанных с ним. "
    "Найдите всех за как можно меньше ходов.\n"
    "За ход можно открыть на одну карту больше, чем сказано. Мирный житель заканчивает ход. "
    "Убийца — поражение, как и девять ходов без победы.\n"
    "Дни, выигранные подряд, — это серия. В зачёт идёт первая попытка дня; прошлые дни не считаются.",
    "Nine agents hide among 25 words. A bot gives a clue: a word, and how many agents go with it. "
    "Find them all in as few turns as you can.\n"
    "In a turn you may open one card more than the number. A bystander ends the turn. "
    "The assassin loses the game, as do nine turns without a win.\n"
    "Days won in a row make a streak. The day's first attempt counts; past days do not.",
)
LOADING = Text("Загружаем загадку…", "Loading the puzzle…")
UNAVAILABLE = Text(
    "Загадка не загрузилась. Проверьте связь и обновите игру на главной.",
    "The puzzle did not load. Check your connection, and update the app on the home screen.",
)
HOW = Text("Откройте подходящие карты", "Open the cards that fit")
GUESSES_LEFT = Plural(
    ("Ещё {n} попытка", "Ещё {n} попытки", "Ещё {n} попыток"), ("{n} guess left", "{n} guesses left")
)
TURN = Text("ход", "turn")
TURNS_LEFT = Plural(
    ("остался {n} ход", "осталось {n} хода", "осталось {n} ходов"), ("{n} turn left", "{n} turns left")
)
TURN_OF = Text("Ход {n} из {all}", "Turn {n} of {all}")
UNCOUNTED = Text("в серию не идёт", "not for the streak")
REPEAT = Text("повтор: новые поля придут с обновлением", "a repeat: new boards come with an update")
TODAYS = Text("Сегодняшняя", "Today's puzzle")
SHARE = Text("Поделиться", "Share")
COPY_THIS = Text("Скопируйте этот текст", "Copy this text")


def view(model: Model, ctx: Context) -> Node:
    if playing := game(model, ctx):
        body: Child = _table(model, *playing, ctx)
    elif model.files:
        body = [alert(ctx.say(UNAVAILABLE)), button(ctx.say(common.RETRY), Load(), look="primary")]
    else:
        body = h("p.board-note", ctx.say(LOADING), role="status")
    tools = [
        icon_button("calendar", ctx.say(days.PAST_DAYS), Show(month=model.day), data_action="past-days"),
        icon_button("help", ctx.say(common.RULES), Show(rules=True), data_action="rules"),
    ]
    # It is laid out as «Напарники» are.
    return page(ctx, ctx.say(lid.TITLE), body, _dialog(model, ctx), tools=tools, kind="partners.daily")


def _dialog(model: Model, ctx: Context) -> Child:
    if model.rules:
        rules = [h("p", part) for part in ctx.say(RULES).splitlines()]
        return dialog(ctx, ctx.say(common.RULES), rules, close=Show())
    if model.to_copy:
        return dialog(ctx, ctx.say(COPY_THIS), h("p.daily-share", model.to_copy), close=Show())
    return (
        days.calendar(model.month, model.day, lambda month: Show(month=month), ctx) if model.month else None
    )


def _table(model: Model, attempt: Attempt, position: Position, ctx: Context) -> Node:
    puzzle, opened, over = position.puzzle, position.opened, position.outcome
    picked = None if over or model.picked in opened else model.picked
    faces = [
        Face(word, puzzle.colour(card) if over or card in opened else None, card in opened)
        for card, word in enumerate(puzzle.words)
    ]
    cards = board(
        faces,
        ctx,
        tap=None if over else lambda card: Show(None if card == picked else card),
        chosen=set() if picked is None else {picked},
    )
    notes = [
        days.name(model.day, ctx),
        "" if over else ctx.say(TURNS_LEFT, n=TURNS + 1 - len(position.turns)),
        "" if attempt.counts else ctx.say(UNCOUNTED),
        ctx.say(REPEAT) if attempt.board < (model.day - FIRST_DAY).days else "",
    ]
    beside = [story.result(position, ctx) if over else None, story.turns(position, ctx)]
    controls = _afterwards(model, attempt, position, ctx) if over else _moves(picked, attempt, position, ctx)
    return h(
        ".pair-table",
        _status(position, " · ".join(filter(None, notes)), ctx),
        h(".pair-middle", cards, h("section.pair-side", beside, tabindex=0)),
        h(".pair-controls", h(".move-buttons", controls, key=bool(over))),
        confetti() if over == "won" else None,
        classes={"doomed": puzzle.assassin in opened},
        data_stage="over" if over else "guess",
    )


def _status(position: Position, note: str, ctx: Context) -> Node:
    turn, number = position.turns[-1], len(position.turns)
    if position.outcome:
        title = story.headline(position, ctx)
        big: Child = title
        detail = story.found(position, ctx)
    else:
        title, big = f"{turn.clue} · 0", clue_text(turn.clue, len(turn.meant), ctx)
        detail = ctx.say(GUESSES_LEFT, n=turn.guesses_left) if position.opened else ctx.say(HOW)
    return h(
        ".pair-status",
        tally.agents(position.found, AGENTS, story.found(position, ctx)),
        tally.headline(big, title, detail),
        tally.turns(
            number,
            ctx.say(TURN),
            ctx.say(TURN_OF, n=number, all=TURNS),
            short=number >= TURNS - 1,
        ),
        h("p.pair-limits", note),
        data_status=True,
    )


def _moves(picked: int | None, attempt: Attempt, position: Position, ctx: Context) -> Child:
    label = ctx.say(PICK) if picked is None else ctx.say(OPEN, word=position.puzzle.words[picked])
    return [
        button(ctx.say(END_TURN), Play(None, attempt.moves), look="quiet", data_action="end-turn"),
        button(
            label, Play(picked, attempt.moves), look="primary", disabled=picked is None, data_action="open"
        ),
    ]


def _afterwards(model: Model, attempt: Attempt, position: Position, ctx: Context) -> Child:
    text = story.shared(position, model.day, attempt.counts, ctx)
    today = saves.today(ctx)
    route = "/daily" if model.day == today else f"/daily/{model.day}"
    # A file on this device has no address that would open elsewhere.
    url = f"{ctx.address}#{route}" if ctx.address.startswith("http") else ""
    share = Share(text, url, partial(Shared, f"{text}\n{url}".strip(), False))
    return [
        button(ctx.say(days.PAST_DAYS), Show(month=model.day), look="quiet")
        if model.day == today
        else button(ctx.say(TODAYS), days.go_to(today), look="quiet"),
        button(ctx.say(SHARE), share, look="primary", sign="share", data_action="share", data_guarded=True),
    ]


SCREEN = Screen(lid.TITLE, open_day, update, view)
