"""The choice of opponents, level and scoring. Every change is saved at once, so there is no model."""

from dataclasses import dataclass, replace
from typing import Any

from bots.liars_dice import Level
from ui.core.effects import Erase, Go, Save
from ui.core.node import Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.liars_dice import pieces, texts
from ui.games.liars_dice.box import BOX
from ui.games.liars_dice.saves import MAX_OPPONENTS, SET_UP, SITTING, SetUp, last_set_up
from ui.kit import common, dice
from ui.kit.widgets import choice, icon_link, link, page, switch

LEVEL = Text("Сложность", "Difficulty")
LEVEL_HINTS = {
    Level.EASY: Text("Верит только среднему броску", "Believes only in an average roll"),
    Level.MEDIUM: Text("Точно считает шансы", "Works out the exact odds"),
    Level.HARD: Text("Читает ваши заявки и блефует", "Reads your bids, and bluffs"),
    Level.MASTER: Text("Играет в полную силу. И не подглядывает", "Plays its very best, and never peeks"),
}
PARTY_HINT = Text("Бонус за удачный стакан", "A bonus when a whole cup counts")
COACH_HINT = Text("Шансы и советы в игре", "Odds and hints as you play")
NEW_HERE = Text("Впервые? Пробный раунд", "New here? Try a practice round")

TO_MATCH = Go("/liar/play", replace=True)


@dataclass(frozen=True)
class Start:
    pass


def update(_model: None, _message: Start, _ctx: Context) -> Step[None]:
    return None, [Erase(SITTING), TO_MATCH]


def view(_model: None, ctx: Context) -> Node:
    set_up = last_set_up(ctx)
    sitting = ctx.load(SITTING)

    def change(**fields: Any) -> Save[SetUp]:
        return Save(SET_UP, replace(set_up, **fields))

    seats = range(1, MAX_OPPONENTS + 1)
    cups = [h("li", pieces.cup(seat), texts.name(seat, ctx), key=seat) for seat in seats[: set_up.opponents]]
    return page(
        ctx,
        ctx.say(BOX.title),
        h(
            ".liar-set-up",
            h("ul.liar-line-up", cups),
            choice(
                ctx.say(texts.OPPONENTS),
                [(n, str(n)) for n in seats],
                set_up.opponents,
                lambda n: change(opponents=n),
            ),
            choice(
                ctx.say(LEVEL),
                [(level, ctx.say(name)) for level, name in texts.LEVELS.items()],
                set_up.level,
                lambda level: change(level=level),
                hint=ctx.say(LEVEL_HINTS[set_up.level]),
            ),
            switch(
                ctx.say(texts.PARTY), set_up.party, change(party=not set_up.party), hint=ctx.say(PARTY_HINT)
            ),
            switch(
                ctx.say(texts.COACH), set_up.coach, change(coach=not set_up.coach), hint=ctx.say(COACH_HINT)
            ),
            h(
                ".row",
                link(ctx.say(texts.LEARN if sitting else NEW_HERE), "/liar/learn"),
                link(ctx.say(texts.REVIEW), "/liar/review") if sitting and sitting.seen.rounds else None,
            ),
        ),
        tools=[
            icon_link("cup", ctx.say(texts.RECORD), "/liar/record"),
            icon_link("help", ctx.say(common.RULES), "/liar/rules"),
        ],
        dock=dice.start_buttons(ctx, Start(), TO_MATCH if sitting and sitting.running else None),
    )


SCREEN = Screen[None](BOX.title, lambda _path, _ctx: (None, ()), update, view)
