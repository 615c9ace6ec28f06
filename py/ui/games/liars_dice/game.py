"""«Лжец» as the catalogue offers it: its options, and its part of the lobby."""

from dataclasses import replace
from typing import Any

from bots.liars_dice import Level
from bots.liars_dice.player import DiceBot
from engine.liars_dice.played import TIMERS, Options, Seen
from engine.liars_dice.refusals import BidRefusal
from engine.room.actions import AddBot
from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import controls, result, rules, texts
from ui.games.liars_dice.match_page import BOARD
from ui.games.liars_dice.saves import SET_UP, last_set_up, toggle_coach
from ui.games.liars_dice.seats import PEEK
from ui.kit.widgets import choice, link, switch
from ui.play.contract import Act, Game
from ui.play.result import has_previous
from ui.play.scene import Scene

BOTS = Text("Как играют боты", "How the bots play")
BOTS_ARE = Text("Боты: {level}", "Bots: {level}")
PLAIN = Text("Обычный подсчёт", "Plain scoring")
TIMER = Text("Время на ход", "Time for a move")
TIMER_HINT = Text("Когда оно выйдет, один ход сделает бот", "When it runs out, a bot makes that one move")
NO_TIMER = Text("Нет", "Off")
SECONDS = Text("{n} с", "{n} s")
PER_MOVE = Text("{n} с на ход", "{n} s a move")
COACH_HINT = Text("Шансы и советы в игре", "Odds and hints as you play")
NEW_HERE = Text("Впервые? Пробный раунд", "New here? Try a practice round")
REFUSALS = {
    BidRefusal.GAME_OVER: Text("Партия уже закончилась.", "The game is over."),
    BidRefusal.ROUND_NOT_OVER: Text("Раунд ещё идёт.", "The round is still on."),
    BidRefusal.NOT_YOUR_TURN: Text("Сейчас ходит другой игрок.", "It is someone else's turn."),
    BidRefusal.NOTHING_TO_CHALLENGE: Text("Заявок ещё не было.", "There is no bid to challenge yet."),
    BidRefusal.TOO_MANY_DICE: Text("Столько костей в игре нет.", "There are not that many dice in play."),
    BidRefusal.BID_TOO_LOW: controls.TOO_LOW,
    BidRefusal.OPENING_TOO_LOW: Text(
        "В первой заявке костей не меньше, чем игроков.",
        "Open with at least as many dice as there are players.",
    ),
}

ROLE = Text(
    "Вы видите только свои кости. В свой ход повышайте заявку или обвиняйте во лжи.",
    "You see only your own dice. On your turn, raise the bid or call it a lie.",
)


def _options(options: Options, ctx: Context) -> Child:
    def change(**fields: Any) -> Act:
        return Act(replace(options, **fields))

    levels = [(level.value, ctx.say(name)) for level, name in texts.LEVELS.items()]
    timers = [(timer, ctx.say(SECONDS if timer else NO_TIMER, n=timer)) for timer in (None, *TIMERS)]
    hint, party = ctx.say(texts.LEVEL_HINTS[Level(options.level)]), options.party
    return h(
        ".stack.liar-options",
        choice(ctx.say(BOTS), levels, options.level, lambda it: change(level=it), hint=hint),
        choice(ctx.say(TIMER), timers, options.timer, lambda it: change(timer=it), hint=ctx.say(TIMER_HINT)),
        switch(ctx.say(texts.PARTY), party, change(party=not party), hint=ctx.say(texts.PARTY_HINT)),
    )


def _summary(options: Options, ctx: Context) -> str:
    level = ctx.say(BOTS_ARE, level=ctx.say(texts.LEVELS[Level(options.level)]).lower())
    timer = [ctx.say(PER_MOVE, n=options.timer)] if options.timer else []
    return " · ".join([level, ctx.say(texts.PARTY if options.party else PLAIN), *timer])


def _links(scene: Scene[Seen], ctx: Context) -> Child:
    """The other pages are offered only while following them leaves nobody behind."""
    coach = switch(ctx.say(texts.COACH), last_set_up(ctx).coach, toggle_coach(ctx), hint=ctx.say(COACH_HINT))
    pages = [
        link(ctx.say(texts.LEARN if has_previous(scene) else NEW_HERE), "/liar/learn"),
        link(ctx.say(texts.RECORD), "/liar/record"),
        has_previous(scene) and link(ctx.say(texts.REVIEW), "/liar/review"),
    ]
    return [len(scene.room.willing) == 1 and coach, len(scene.room.present) == 1 and h(".liar-pages", pages)]


def _recall(scene: Scene[Seen], ctx: Context) -> list[Act]:
    """The opponents are for someone who is alone, and has invited nobody."""
    old, alone = ctx.load(SET_UP), scene.together and len(scene.room.people) == 1
    return [Act(Options(old.level.value, old.party)), *[Act(AddBot())] * old.opponents * alone] if old else []


GAME = Game(
    BOARD,
    result.view,
    rules.article,
    ROLE,
    _options,
    summary=_summary,
    links=_links,
    headline=result.headline,
    suspense=None,
    refusals=dict(REFUSALS.items()),
    secret=PEEK,
    bot=DiceBot(),
    restarts=True,
    recall=_recall,
)
