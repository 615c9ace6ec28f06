"""What both dice games draw: the die, and the winner's rosette."""

from functools import cache

from ui.core.node import Node, h
from ui.core.text import Text

HOUSE_RULES = Text("Спорные случаи", "House rules")

# A showdown makes forty dice at once, and a path takes one attribute where a rectangle takes five.
_ROUNDED_SQUARE = "h22q8 0 8 8v22q0 8-8 8H9q-8 0-8-8v-22q0-8 8-8z"
_CORNERS = ("M12 12", "M28 28", "M28 12", "M12 28")
_CENTRE = "M20 20"
_PIPS = {
    1: (_CENTRE,),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], _CENTRE),
    4: _CORNERS,
    5: (*_CORNERS, _CENTRE),
    6: ("M12 11", "M12 20", "M12 29", "M28 11", "M28 20", "M28 29"),
}


@cache
def die(face: int, look: str = "plain") -> Node:
    """A picture only: say its value in words nearby. `look` is "plain", "counted", "idle" or "bonus"."""
    return h(
        f"svg.die.die-{look}",
        h("path.die-edge", d=f"M9 4{_ROUNDED_SQUARE}"),
        h("path.die-face", d=f"M9 1{_ROUNDED_SQUARE}"),
        # A pip is a line of no length with round ends.
        h("path.die-pips", d="".join(f"{pip}h0" for pip in _PIPS[face])),
        viewBox="0 0 40 43",
        data_face=face,
        aria_hidden=True,
    )


def tumbling(face: int, key: object) -> Node:
    """A die that rolls in whenever `key` changes, flashing two other faces on its way."""
    return h("span.dice-tumbling", die(face), die(7 - face), die((face + 1) % 6 + 1), key=key)


def rosette() -> Node:
    return h(
        "svg.rosette",
        h("path.ink-red", d="M30 58L16 96l15-5 9 12 13-38zM70 58l14 38-15-5-9 12-13-38z"),
        h("circle.dice-rosette-frill", cx=50, cy=40, r=32, pathLength=16),
        h("circle.dice-rosette-disc", cx=50, cy=40, r=26),
        h(
            "path.ink-ink",
            d="M50 22l5.3 11.5 12.5 1.5-9.3 8.6 2.5 12.4L50 49.8 39 56l2.5-12.4-9.3-8.6 12.5-1.5z",
        ),
        viewBox="0 0 100 104",
        aria_hidden=True,
    )


def unseen(words: str) -> Node:
    return h("span.unseen", words)
