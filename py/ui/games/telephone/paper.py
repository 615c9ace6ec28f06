"""How a page looks: a phrase on a slip, or strokes as SVG, which is sharp at any size."""

from functools import lru_cache
from itertools import pairwise

from base.errors import Malformed
from engine.telephone import drawing, pages
from engine.telephone.drawing import ERASER, SIDE, Drawing, Pen
from engine.telephone.match import MOST, View
from engine.telephone.pages import Content
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.play.scene import Scene

PICTURE = Text("Рисунок", "A drawing")
MISSING = Text("Эта страница пока не дошла", "This page has not arrived yet")

PAPER = "#fffaee"
PAINTS = ("#1b1713", "#d63a22", "#f28a30", "#f5cb35", "#3a9a50", "#2f6fd0", "#c35bb5", "#7c4024", PAPER)
_WIDTHS = (4, 10, 30)
_BEND = 14  # how far from a point its corner starts to round, at most
_REPLAY_SECONDS, _REPLAY_SPEED = 4.0, 900  # at most; units a second, at least
_LIFT = 40  # the pause between strokes, as a length


def width(pen: Pen) -> int:
    return _WIDTHS[pen.width] * (2 if pen.ink == ERASER else 1)


def content(id: str, scene: Scene[View]) -> Content | None:
    return _read(scene.parcels[id]) if id in scene.parcels else None


def page(content: Content | None, ctx: Context, *, replay: bool = False) -> Node:
    if content is None:
        return h("p.phone-slip.missing", ctx.say(MISSING))
    if isinstance(content, str):
        is_long = len(content) > 45 or max(map(len, content.split())) > 14
        return h("p.phone-slip", content, classes={"long": is_long}, dir="auto")
    lines = _replayed(content) if replay else ink(content)
    return h(
        "svg.phone-picture", lines, viewBox=f"0 0 {SIDE} {SIDE}", role="img", aria_label=ctx.say(PICTURE)
    )


@lru_cache(maxsize=MOST * MOST // 2)
def ink(strokes: Drawing) -> Node:
    """It needs no stylesheet, so that it can be saved as a picture."""
    lines = (_line(each)[0] for each in strokes)
    return h("g", lines, fill="none", stroke_linecap="round", stroke_linejoin="round")


@lru_cache(maxsize=2)
def _replayed(strokes: Drawing) -> Node:
    lines = list(map(_line, strokes))
    speed = max(_REPLAY_SPEED, sum(length + _LIFT for _, length in lines) / _REPLAY_SECONDS)
    timed, at = [], 0.0
    for line, length in lines:
        style = {"--at": f"{at / speed:.3f}s", "--for": f"{length / speed:.3f}s"}
        timed.append(line._replace(style=style, attributes={**line.attributes, "pathLength": "1"}))
        at += length + _LIFT
    return h("g.phone-replay", ink(strokes)._replace(children=tuple(timed)))


@lru_cache(maxsize=2048)
def _line(stroke: str) -> tuple[Node, float]:
    """With its length. Gentle bends become curves, while a corner between long lines stays one."""
    pen, points = drawing.pen_of(stroke), drawing.points_of(stroke)
    path, length = [f"M{_xy(points[0])}h.01"], 0.0
    for start, end in pairwise(points):
        if span := abs(end - start):
            cut = (end - start) * min(0.5, _BEND / span)
            path.append(f"Q{_xy(start)} {_xy(start + cut)}" + f"L{_xy(end - cut)}" * (span > 2 * _BEND))
            length += span
    path.append(f"L{_xy(points[-1])}")
    return h("path", d="".join(path), stroke=PAINTS[pen.ink], stroke_width=width(pen)), length


def _xy(point: complex) -> str:
    return f"{point.real:.4g} {point.imag:.4g}"


@lru_cache(maxsize=MOST * MOST)
def _read(parcel: str) -> Content | None:
    """The host has checked it, but a host is outside too."""
    try:
        return pages.read(parcel)
    except Malformed:
        return None
