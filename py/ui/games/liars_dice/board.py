"""The table as the person sees it: opponents in an arc, the bid or the count, and their own cup."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.liars_dice.bids import STARTING_DICE, Bid
from engine.liars_dice.scoring import Cup, cup_score
from engine.liars_dice.table import Showdown, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import pieces, texts
from ui.games.liars_dice.texts import YOU
from ui.kit.dice import die, unseen
from ui.kit.icons import icon

BIDS_SO_FAR = Text("Заявки раунда", "This round's bids")
IN_PLAY = Text("В игре {dice}", "{dice} in play")
WITH_BONUSES = Text("с бонусами", "with bonuses")
PEEK = Text("Подглядеть", "Peek")
YOUR_DICE = Text("Ваши кости: {dice}", "Your dice: {dice}")
UNDER_CUP = Text("У вас {dice}", "You have {dice}")
OUT = Text("вне игры", "out")
LIAR = Text("Лжец!", "Liar!")
FOUND = Text("На столе", "The count")

# A showdown's timeline. The stylesheet gets each moment from here, as `--at`.
_FIRST_LIFT = 0.7
_BETWEEN_LIFTS = 0.55


@dataclass(frozen=True)
class Peek:
    pass


def lift_times(showdown: Showdown) -> dict[int, float]:
    """When each cup lifts: the opponents' from left to right, then the person's."""
    order = [seat for seat in (*range(1, len(showdown.cups)), YOU) if showdown.cups[seat]]
    return {seat: _FIRST_LIFT + _BETWEEN_LIFTS * nth for nth, seat in enumerate(order)}


def verdict_time(showdown: Showdown) -> float:
    return _verdict_after(showdown.counts)


def _verdict_after(counts: Sequence[int]) -> float:
    return _FIRST_LIFT + _BETWEEN_LIFTS * (sum(map(bool, counts)) + 0.5)


def timing(view: View) -> dict[str, str]:
    """The same all through a round, since a change would restyle the whole table."""
    return {"--verdict": f"{_verdict_after((view.showdown or view).counts):.2f}s"}


def table(view: View, lifted: bool, ctx: Context, odds: Child = None) -> Node:
    """`odds` stands under the bid. The key makes each round start its animations anew."""
    showdown = view.showdown
    seats = [_opponent(view, seat, ctx) for seat in range(1, len(view.counts))]
    return h(
        ".liar-felt",
        h("ul.liar-rivals", seats, aria_label=ctx.say(texts.OPPONENTS), data_rivals=len(seats)),
        _count(showdown, ctx) if showdown else _bidding(view, odds, ctx),
        _own_open_cup(showdown, ctx) if showdown else _own_cup(view, lifted, ctx),
        key=len(view.rounds) - bool(showdown),
        classes={"cups-open": showdown, "just-rolled": not view.bids},
        style=timing(view),
    )


def _opponent(view: View, seat: int, ctx: Context) -> Node:
    showdown = view.showdown
    had = showdown.counts[seat] if showdown else view.counts[seat]
    if not had:
        spot, status = h(".liar-spot", pieces.cup(seat)), h("span.liar-placed", ctx.say(OUT))
    elif showdown:
        spot, status = _opening_cup(showdown, seat), _dice_left(view.counts[seat], had, ctx)
    else:
        spot = h(".liar-spot", pieces.cup(seat), _latest_bid(view, seat, ctx))
        status = _dice_left(had, had, ctx)
    return h(
        "li.liar-rival",
        h("b.liar-rival-name", texts.name(seat, ctx)),
        spot,
        status,
        classes={"out": not had},
        aria_current=view.turn == seat,
    )


def _latest_bid(view: View, seat: int, ctx: Context) -> Node | None:
    said = [bid for bid, bidder in zip(view.bids, view.bidders, strict=True) if bidder == seat]
    return h(".liar-said.on-paper", pieces.small_bid(said[-1], ctx), key=len(said)) if said else None


def _dice_left(left: int, had: int, ctx: Context) -> Node:
    marks = [h("i", classes={"kept": nth < left, "lost": left <= nth < had}) for nth in range(STARTING_DICE)]
    return h("span.liar-dice-left", marks, role="img", aria_label=ctx.say(texts.DICE, n=left))


def _opening_cup(showdown: Showdown, seat: int) -> Node:
    dice, face = showdown.cups[seat], showdown.bid.face
    return h(
        ".liar-spot",
        pieces.tray(pieces.opened(dice, face, showdown.party), texts.cup(dice)),
        pieces.cup(seat),
        style={"--at": f"{lift_times(showdown)[seat]:.2f}s"},
    )


def _bidding(view: View, odds: Child, ctx: Context) -> Node:
    facts = [ctx.say(IN_PLAY, dice=ctx.say(texts.DICE, n=sum(view.counts)))]
    if view.party:
        facts.append(ctx.say(WITH_BONUSES))
    if view.standing:
        caption = ctx.say(texts.WHOSE_BID[view.bidders[-1]])
        headline = h("p.liar-standing", _large_bid(view.standing, ctx), key=len(view.bids))
    else:
        caption = ctx.say(texts.ROUND, number=len(view.rounds) + 1)
        headline = h("p.liar-no-bid", texts.deed(texts.OPENS, view.opener, ctx))
    bids = [
        h("li", pieces.signature(seat, ctx), pieces.small_bid(bid, ctx))
        for bid, seat in zip(view.bids, view.bidders, strict=True)
    ]
    trail = h(
        ".liar-trail",
        h("ol", bids),
        role="group",
        aria_label=ctx.say(BIDS_SO_FAR),
        tabindex=0 if bids else None,
    )
    return h(
        ".liar-middle",
        h("p.liar-caption", caption),
        headline,
        h("p.liar-facts", ", ".join(facts), odds),
        trail,
    )


def _large_bid(bid: Bid, ctx: Context) -> Child:
    face = ctx.say(texts.FACES[bid.face], n=bid.quantity)
    return [h("b", str(bid.quantity)), " ", h("span", face), die(bid.face)]


def _count(showdown: Showdown, ctx: Context) -> Node:
    bid = showdown.bid
    terms = [
        h(
            "span.liar-term",
            " + " if nth else None,
            pieces.signature(seat, ctx),
            str(cup_score(showdown.cups[seat], bid.face, showdown.party)),
            style={"--at": f"{at:.2f}s"},
        )
        for nth, (seat, at) in enumerate(lift_times(showdown).items())
    ]
    return h(
        ".liar-middle",
        h(
            "p.liar-caption",
            texts.deed(texts.CHALLENGES, showdown.challenger, ctx),
            ": ",
            h("b.liar-shout", ctx.say(LIAR)),
        ),
        h("p.liar-terms", terms),
        scales(showdown, ctx),
        h("p.liar-facts.late", texts.breakdown(showdown, ctx)),
        h(
            "p.liar-verdict.late",
            h("span", texts.truth(showdown, ctx)),
            " ",
            h("b", texts.loss(showdown, ctx)),
            classes={"bad": showdown.loser == YOU},
        ),
    )


def scales(showdown: Showdown, ctx: Context) -> Node:
    """The sum meets the bid."""
    bid = showdown.bid
    sign = ">" if showdown.bid_holds else "<"
    if showdown.total == bid.quantity:
        sign = "="
    return h(
        "p.liar-scales",
        h("span", h("b.late", str(showdown.total)), " ", h("small", ctx.say(FOUND))),
        h("span.sign.late", f" {sign} "),
        h(
            "span.claimed",
            pieces.small_bid(bid, ctx),
            " ",
            h("small", ctx.say(texts.WHOSE_BID[showdown.bidder])),
        ),
    )


def _own_cup(view: View, lifted: bool, ctx: Context) -> Node:
    if not view.hand:
        return h(".liar-own")
    under = h(
        "span.liar-under-cup",
        h("span.liar-peek-label", icon("eye"), ctx.say(PEEK)),
        _dice_left(len(view.hand), len(view.hand), ctx),
    )
    hand = h(
        "span.liar-hand", [h("span", die(face), style={"--nth": nth}) for nth, face in enumerate(view.hand)]
    )
    how_many = ctx.say(UNDER_CUP, dice=ctx.say(texts.DICE, n=len(view.hand)))
    return h(
        ".liar-own",
        h(
            "button.liar-peek",
            pieces.cup(YOU),
            hand if lifted else under,
            type="button",
            click=Peek(),
            aria_label=ctx.say(PEEK),
            aria_pressed=lifted,
            data_action="peek",
        ),
        unseen(your_dice(view.hand, ctx) if lifted else how_many),
    )


def _own_open_cup(showdown: Showdown, ctx: Context) -> Node:
    dice = showdown.cups[YOU]
    if not dice:
        return h(".liar-own")
    opened = pieces.opened(dice, showdown.bid.face, showdown.party)
    return h(
        ".liar-own",
        pieces.tray(opened, your_dice(dice, ctx)),
        pieces.cup(YOU),
        style={"--at": f"{lift_times(showdown)[YOU]:.2f}s"},
    )


def your_dice(hand: Cup, ctx: Context) -> str:
    return ctx.say(YOUR_DICE, dice=texts.cup(hand))
