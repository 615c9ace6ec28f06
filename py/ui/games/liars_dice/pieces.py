"""The things on the table: cups, the players' emblems, an opened cup, a small bid, a gauge."""

from collections.abc import Iterable
from functools import cache

from engine.liars_dice.bids import Bid
from engine.liars_dice.scoring import Cup, bonus, counts_as
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.games.liars_dice import texts
from ui.kit.dice import die, unseen

# By seat, on a 24-unit grid: a star for the person, a fox, an owl and a cat. Each is a shape and marks.
_EMBLEMS = (
    ("M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1L12 17.8l-6.3 3.6 1.5-7.1L1.8 9.4 9 8.6z", ""),
    (
        "M3 1l6 5.5h6L21 1l.5 9 2.5 3.5-7 3.5-5 6-5-6-7-3.5L2.5 10z",
        "M5.5 10.5l4.5 2v1.8l-3.5-1.3zM18.5 10.5l-4.5 2v1.8l3.5-1.3zM10 17.5h4l-2 2.8z",
    ),
    (
        "M2 1.5l5.5 3h9l5.5-3V13c0 5.5-4.5 9.5-10 9.5S2 18.5 2 13z",
        "M7.7 7.5a3.7 3.7 0 1 0 .01 0zm0 2.2a1.5 1.5 0 1 1-.01 0zM16.3 7.5a3.7 3.7 0 1 0 .01 0z"
        "m0 2.2a1.5 1.5 0 1 1-.01 0zM10.2 15.5h3.6L12 19.5z",
    ),
    (
        "M2.5 2l6 4.5h7l6-4.5c0 4 1.5 8 1.5 11.5 0 5-5 8.5-11 8.5S1 18.5 1 13.5C1 10 2.5 6 2.5 2z",
        "M5 12.5q2.6-3.2 5.2 0-2.6 3.2-5.2 0zM13.8 12.5q2.6-3.2 5.2 0-2.6 3.2-5.2 0zM10.2 16h3.6L12 18.3z",
    ),
)


def _emblem_paths(seat: int) -> list[Node]:
    shape, marks = _EMBLEMS[seat]
    return [h("path.liar-emblem-shape", d=shape), h("path.liar-emblem-marks", d=marks)]


@cache
def emblem(seat: int) -> Node:
    return h("svg.liar-emblem", _emblem_paths(seat), viewBox="0 0 24 24", data_seat=seat, aria_hidden=True)


def signature(seat: int, ctx: Context) -> list[Node]:
    """Whose the next thing is: an emblem for the eye, a name for the screen reader."""
    return [emblem(seat), unseen(f"{texts.name(seat, ctx)}: ")]


@cache
def cup(seat: int) -> Node:
    """A closed cup, upside down."""
    return h(
        "svg.liar-cup",
        h("path.liar-cup-body", d="M19 1h42q3 0 3.4 3L73 70H7L15.6 4Q16 1 19 1z"),
        h("path.liar-cup-shade", d="M53 1h8q3 0 3.4 3L73 70H59z"),
        h("path.liar-cup-stitch", d="M18 10h44"),
        h("g", _emblem_paths(seat), transform="translate(22 23) scale(1.4)"),
        h("rect.liar-cup-rim", x=1, y=68, width=78, height=10, rx=5),
        viewBox="0 0 80 78",
        data_seat=seat,
        aria_hidden=True,
    )


def opened(dice: Cup, face: int, party: bool) -> list[Node]:
    """A cup's dice counted for `face`: those that count come first, ringed; a bonus is outlines."""
    counted = [die(value, "counted") for value in dice if counts_as(value, face)]
    extra = [die(face, "bonus")] * (bonus(dice, face) if party else 0)
    return [*counted, *extra, *(die(value, "idle") for value in dice if not counts_as(value, face))]


def tray(dice: Iterable[Node], label: str) -> Node:
    """A row of dice that a screen reader hears as `label`."""
    return h(".liar-opened", dice, role="img", aria_label=label)


def gauge(share: float) -> Node:
    return h("span.liar-gauge", h("i", style={"--share": f"{share:.3f}"}))


def small_bid(bid: Bid, ctx: Context) -> Node:
    return h(
        "span.liar-small-bid",
        h("b", str(bid.quantity), aria_hidden=True),
        die(bid.face),
        unseen(texts.bid(bid, ctx)),
    )
