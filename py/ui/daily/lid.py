"""Its place on the home screen."""

from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.daily import saves
from ui.kit.lids import lid, slab

TITLE = Text("Загадка дня", "Daily Puzzle")
NEW = Text("Одно поле на всех, каждый день новое", "One board for everyone, new each day")
STATES = {
    None: Text("Начата: можно продолжить", "Begun: you can carry on"),
    "won": Text("Решена! Новая — завтра", "Solved! A new one tomorrow"),
    "lost": Text("Новая — завтра", "A new one tomorrow"),
}
ALONE = Text("1 игрок", "1 player")
STREAK = Plural(
    ("{n} день подряд", "{n} дня подряд", "{n} дней подряд"), ("{n} day in a row", "{n} days in a row")
)


def is_habit(ctx: Context) -> bool:
    return saves.streak(ctx) > 0


def view(ctx: Context) -> Node:
    attempt, streak = saves.attempt(saves.today(ctx), ctx), saves.streak(ctx)
    words = h(
        ".lid-words",
        h("h2", ctx.say(TITLE)),
        h("p", ctx.say(STATES[attempt.outcome] if attempt else NEW)),
        h("p.lid-players", ctx.say(STREAK, n=streak) if streak else ctx.say(ALONE)),
    )
    leaf = (
        h("path.ink-red", d="M-38-42h76v20h-76z"),
        h("path.stroke-ink", d="M-18 8l13 13 23-27", fill="none"),
    )
    picture = lid(slab("white", 76, 84, 80, 56, -5, *leaf))
    return h("section.box", h("a.lid.lid-daily", words, picture, href="#/daily"), key="daily")
