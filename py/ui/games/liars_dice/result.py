"""The end of a match."""

from bots.liars_dice import Level
from engine.liars_dice.table import View
from ui.core.node import Child, Message, h
from ui.core.screen import Context
from ui.core.text import Plural
from ui.games.liars_dice import pieces, record, texts
from ui.games.liars_dice.texts import YOU
from ui.kit import dice
from ui.kit.icons import icon
from ui.kit.widgets import confetti, link

ROUNDS = Plural(("{n} раунд", "{n} раунда", "{n} раундов"), ("{n} round", "{n} rounds"))
STREAK = Plural(
    ("{n} победа подряд", "{n} победы подряд", "{n} побед подряд"), ("{n} win in a row", "{n} wins in a row")
)


def view(seen: View, level: Level, rematch: Message, ctx: Context) -> Child:
    seats = sorted(seen.places, key=seen.places.__getitem__)
    won = seats[0] == YOU
    facts = [ctx.say(texts.LEVELS[level]), ctx.say(ROUNDS, n=len(seen.rounds))]
    if won and (streak := record.load(ctx).streak) > 1:
        facts.append(ctx.say(STREAK, n=streak))
    rows = [
        h(
            "li.dice-placing",
            h(
                ".dice-placing-head",
                pieces.emblem(seat),
                h("b", texts.name(seat, ctx)),
                h("span", ctx.say(texts.PLACES[place])),
                icon("cup") if place == 1 else None,
            ),
            classes={"won": place == 1},
        )
        for place, seat in enumerate(seats, 1)
    ]
    return [
        confetti() if won else None,
        h(
            ".dice-triumph",
            dice.rosette() if won else pieces.cup(seats[0]),
            h("h2", texts.deed(texts.WINS, seats[0], ctx)),
            h("p.hint", " · ".join(facts)),
        ),
        h("ol.dice-placings", rows),
        dice.result_buttons(ctx, link(ctx.say(texts.REVIEW), "/liar/review"), "/liar", rematch),
    ]
