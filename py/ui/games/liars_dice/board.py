"""The table as one seat sees it: the others in an arc, the bid or the count, and its own cup."""

from collections.abc import Container

from engine.liars_dice import pace
from engine.liars_dice.bids import Bid
from engine.liars_dice.table import NO_SEAT, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import pieces, seats, showdown, texts
from ui.games.liars_dice.cast import Cast
from ui.kit.dice import die
from ui.kit.icons import icon

WITH_BONUSES = Text("с бонусами", "with bonuses")
PLAYERS = Text("Игроки", "Players")


def table(
    view: View,
    cast: Cast,
    ctx: Context,
    *,
    lifted: bool,
    console: Child,
    covered: bool = False,
    remark: Child = None,
    stood_in: Container[int] = (),
    corner: Child = None,
    still: bool = False,
) -> Node:
    """`remark` stands under the bid, and `stood_in` are the moves that a bot made for a person.

    Cups and the middle are keyed by round, so that each starts its animations anew; `still` skips them.
    """
    opened, near = view.showdown, view.seat
    others = [seat for seat in showdown.clockwise(len(cast), near) if seat != near]
    if opened:
        middle = showdown.middle(opened, cast, near, remark, ctx)
    else:
        middle = _bidding(view, cast, remark, stood_in, ctx)
    return h(
        ".liar-felt",
        h(
            "ul.liar-rivals",
            [seats.rival(view, cast[seat], ctx) for seat in others],
            aria_label=ctx.say(PLAYERS if near == NO_SEAT else texts.OPPONENTS),
            classes={"filmed": any(cast[seat].camera for seat in others)},
            data_rivals=len(others),
            style={"--rivals": len(others), **timing(view)},
        ),
        h(".liar-middle", middle, key=(len(view.rounds), bool(opened)), style=timing(view)),
        h(".liar-corner", corner, key="corner") if corner else None,
        None if near == NO_SEAT else seats.own(view, cast[near], lifted, covered, ctx),
        console,
        key="felt",
        classes={
            "cups-open": opened,
            "counting": opened and not still,
            "just-rolled": not view.bids,
            "watched": near == NO_SEAT,
        },
    )


def timing(view: View) -> dict[str, str]:
    return {"--verdict": f"{pace.verdict_time(view.showdown):.2f}s"} if view.showdown else {}


def _bidding(view: View, cast: Cast, remark: Child, stood_in: Container[int], ctx: Context) -> Child:
    facts = [texts.in_play(view.counts, ctx), *[ctx.say(WITH_BONUSES)] * view.party]
    bidders = view.bidders
    if view.standing:
        deed = texts.BOT_MOVED if len(view.bids) - 1 in stood_in else texts.BIDS
        caption = texts.deed(deed, cast[bidders[-1]], ctx)
        headline = h("p.liar-standing", _large_bid(view.standing, ctx), key=len(view.bids))
    else:
        caption = ctx.say(texts.ROUND, number=len(view.rounds) + 1)
        opens = texts.deed(texts.OPENS, cast[view.opener], ctx)
        headline = h("p.liar-no-bid", opens, style={"--letters": len(opens)})
    bids = [
        h("li", pieces.signature(cast[seat]), move in stood_in and icon("bot"), pieces.small_bid(bid, ctx))
        for move, (bid, seat) in enumerate(zip(view.bids, bidders, strict=True))
    ]
    trail = h(
        ".liar-trail",
        h("ol", bids),
        role="group",
        aria_label=ctx.say(texts.BIDS_SO_FAR),
        tabindex=0 if bids else None,
    )
    return [h("p.liar-caption", caption), headline, h("p.liar-facts", ", ".join(facts), remark), trail]


def _large_bid(bid: Bid, ctx: Context) -> Child:
    face = ctx.say(texts.FACES[bid.face], n=bid.quantity)
    return [h("b", str(bid.quantity)), " ", h("span", face), die(bid.face)]
