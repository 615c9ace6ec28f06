"""The middle of the table once the cups are open: the matching dice gather there, and count up to the bid."""

import math

from engine.liars_dice import pace
from engine.liars_dice.scoring import bonus, counts_as
from engine.liars_dice.table import NO_SEAT, Showdown
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import pieces, texts
from ui.games.liars_dice.cast import Cast
from ui.kit.dice import die

LIAR = Text("Лжец!", "Liar!")
FOUND = Text("Нужно {wanted}, набралось {total}", "{wanted} needed, {total} found")

_ROW = 12  # places in a row, unless there are too many for the rows
_MOST_ROWS = 3


def clockwise(seats: int, near: int) -> list[int]:
    """The seats from left to right across the table, and last the `near` one, if there is one."""
    return [(near + 1 + step) % seats for step in range(seats)]


def lift_time(showdown: Showdown, seat: int, near: int) -> float:
    order = [each for each in clockwise(len(showdown.cups), near) if showdown.cups[each]]
    return pace.lift_time(order.index(seat))


def middle(showdown: Showdown, cast: Cast, near: int, remark: Child, ctx: Context) -> Child:
    challenge = texts.deed(texts.CHALLENGES, cast[showdown.challenger], ctx)
    claim = h("span.liar-claim", pieces.signature(cast[showdown.bidder]), pieces.small_bid(showdown.bid, ctx))
    return [
        h("p.liar-caption", challenge, ": ", h("b.liar-shout", ctx.say(LIAR)), " ", claim),
        gathered(showdown, ctx, near),
        h("p.liar-facts.late", h("span", texts.breakdown(showdown, ctx)), remark),
        h(
            "p.liar-verdict.late",
            h("span", texts.truth(showdown, ctx)),
            " ",
            h("b", texts.loss(showdown, cast, ctx)),
            classes={"bad": cast[showdown.loser].you},
        ),
    ]


def gathered(showdown: Showdown, ctx: Context, near: int = NO_SEAT) -> Node:
    """A numbered place for each die of the bid. The dice fill them in turn; any to spare lie beyond."""
    face, wanted = showdown.bid.face, showdown.bid.quantity
    order, found = clockwise(len(showdown.cups), near), list[Node]()
    across = len(order) - (near != NO_SEAT)
    for position, seat in enumerate(order):
        cup = showdown.cups[seat]
        dice = [die(value) for value in cup if counts_as(value, face)]
        dice += [die(face, "bonus")] * (bonus(cup, face) if showdown.party else 0)
        # Where it flies in from, as a share of the table's width and in rows.
        x, y = (0.0, 1) if seat == near else ((position + 0.5) / across - 0.5, -1)
        for each in dice:
            at = f"{pace.count_time(showdown, len(found)):.2f}s"
            found.append(h("span", each, style={"--at": at, "--x": f"{x:.2f}", "--y": y}))
    places = [
        h(
            "span.liar-place",
            found[nth] if nth < len(found) else None,
            classes={"spare": nth >= wanted, "last": nth == wanted - 1},
        )
        for nth in range(max(wanted, len(found)))
    ]
    rows = math.ceil(len(places) / _ROW)
    return h(
        ".liar-gathered",
        places,
        classes={"crowded": rows > 1},
        role="img",
        aria_label=ctx.say(FOUND, wanted=wanted, total=showdown.total),
        style={"--columns": math.ceil(len(places) / min(rows, _MOST_ROWS))},
    )
