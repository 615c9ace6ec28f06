"""The choice of opponents, level and scoring. Every change is saved at once, so there is no model."""

from dataclasses import replace
from typing import Any

from ui.core.effects import Save
from ui.core.node import Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.liars_dice import cast, characters, solo, texts
from ui.games.liars_dice.box import BOX, ONE_PHONE
from ui.games.liars_dice.saves import MAX_OPPONENTS, SET_UP, SetUp, last_set_up
from ui.kit import common
from ui.kit.widgets import choice, icon_link, link, page, switch
from ui.play import local, starting

LEVEL = Text("Сложность", "Difficulty")
COACH_HINT = Text("Шансы и советы в игре", "Odds and hints as you play")
NEW_HERE = Text("Впервые? Пробный раунд", "New here? Try a practice round")


def update(_model: None, message: starting.Start, ctx: Context) -> Step[None]:
    return None, starting.start(solo.MODE, message, ctx)


def view(_model: None, ctx: Context) -> Node:
    set_up = last_set_up(ctx)
    saved = local.peek(solo.MODE, ctx)

    def change(**fields: Any) -> Save[SetUp]:
        return Save(SET_UP, replace(set_up, **fields))

    seats = range(1, MAX_OPPONENTS + 1)
    rivals = cast.against_the_computer(set_up.opponents, ctx)[1:]
    heads = [h("li", characters.head(each.seat - 1), each.name, key=each.seat) for each in rivals]
    return page(
        ctx,
        ctx.say(BOX.title),
        h(
            ".liar-set-up",
            h("ul.liar-line-up", heads),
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
                hint=ctx.say(texts.LEVEL_HINTS[set_up.level]),
            ),
            switch(
                ctx.say(texts.PARTY),
                set_up.party,
                change(party=not set_up.party),
                hint=ctx.say(texts.PARTY_HINT),
            ),
            switch(
                ctx.say(texts.COACH), set_up.coach, change(coach=not set_up.coach), hint=ctx.say(COACH_HINT)
            ),
            h(
                ".row",
                link(ctx.say(texts.LEARN if saved else NEW_HERE), "/liar/learn"),
                link(ctx.say(texts.REVIEW), "/liar/review") if saved and saved.view.room.to_review else None,
            ),
            h(
                ".row",
                not ctx.site.single_file
                and link(ctx.say(common.MAKE_TABLE), "/table/liars_dice", sign="link"),
                link(ctx.say(ONE_PHONE), "/liars", sign="people"),
            ),
        ),
        tools=[
            icon_link("cup", ctx.say(texts.RECORD), "/liar/record"),
            icon_link("help", ctx.say(common.RULES), "/liar/rules"),
        ],
        dock=starting.buttons(solo.MODE, ctx, unfinished=bool(saved and solo.MODE.unfinished(saved))),
    )


SCREEN = Screen[None](BOX.title, lambda _path, _ctx: (None, ()), update, view)
