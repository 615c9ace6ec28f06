"""The podium as a picture to share. It is drawn with no style sheet, so it carries its own inks."""

from collections.abc import Mapping
from typing import Any

from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import common
from ui.play import honours
from ui.play.honours import Line

_CLOTH, _RAISED, _PAPER, _INK, _BRASS = "#14302b", "#1d413a", "#f5ecd7", "#1b1713", "#f0be3c"
_WIDTH, _MARGIN = 1080, 60
_STEP = (_WIDTH - 2 * _MARGIN) // 3
_STEPS = {2: (160, _PAPER), 1: (230, _BRASS), 3: (110, "#f2704b")}  # from the left: height and ink
_HEAD, _NAME, _ROW = 190, 52, 112  # heights
_LETTER = 0.62  # of the font's size: wider than most


def draw(title: str, lines: list[Line], titles: Mapping[str, Text], ctx: Context) -> Node:
    names = {place: [line.name for line in lines if line.place == place] for place in _STEPS}
    taken = {place: step for place, step in _STEPS.items() if names[place]}
    floor = _HEAD + max(height + _NAME * len(names[place]) for place, (height, _) in _STEPS.items())
    steps = []
    for column, (place, (height, ink)) in enumerate(taken.items()):
        left, top = (_WIDTH - len(taken) * _STEP) // 2 + column * _STEP, floor - height
        middle = left + _STEP // 2
        steps += [
            h("rect", x=left + 4, y=top, width=_STEP - 8, height=height, rx=16, fill=ink),
            _text(str(place), middle, top + 86, 84, _STEP, fill=_INK),
            *(
                _text(name, middle, top - 22 - nth * _NAME, 46, _STEP - 16)
                for nth, name in enumerate(reversed(names[place]))
            ),
        ]
    rows = [
        _row(line, ctx.say(titles[line.who]), floor + 40 + nth * _ROW, ctx) for nth, line in enumerate(lines)
    ]
    height = floor + _ROW * len(lines) + 150
    return h(
        "svg",
        h("rect", width=_WIDTH, height=height, fill=_CLOTH),
        _text(title, _WIDTH // 2, 120, 76, _WIDTH - 2 * _MARGIN),
        steps,
        rows,
        _text(ctx.say(common.BOX), _WIDTH // 2, height - 44, 40, _WIDTH, fill=_BRASS),
        width=_WIDTH,
        height=height,
        font_family="Georgia, serif",
        font_weight=700,
        text_anchor="middle",
        fill=_PAPER,
    )


def _row(line: Line, title: str, top: int, ctx: Context) -> Node:
    left, right = _MARGIN + 28, _WIDTH - _MARGIN - 28
    wins = ctx.say(honours.OUT_OF, won=line.won, played=line.played)
    return h(
        "g",
        h("rect", x=_MARGIN, y=top, width=_WIDTH - 2 * _MARGIN, height=_ROW - 10, rx=16, fill=_RAISED),
        _text(line.name, left, top + 46, 40, 2 * _STEP, text_anchor="start"),
        _text(title, left, top + 86, 32, 2 * _STEP, text_anchor="start", fill=_BRASS),
        _text(wins, right, top + 64, 40, _STEP - 60, text_anchor="end") if line.played else None,
    )


def _text(words: str, x: int, y: int, size: int, room: int, **attributes: Any) -> Node:
    """Smaller than `size` if it would be wider than `room`."""
    return h("text", words, x=x, y=y, font_size=min(size, int(room / _LETTER / len(words))), **attributes)
