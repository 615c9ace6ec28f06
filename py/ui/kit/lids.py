"""The pictures on the three box lids."""

from ui.core.node import Node, h

_PIPS = {
    1: [(0, 0)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
}


def _picture(*parts: Node) -> Node:
    return h("svg.lid-picture", parts, viewBox="0 0 160 120", aria_hidden=True)


def _slab(ink: str, width: int, height: int, x: int, y: int, tilt: int, *marks: Node) -> Node:
    """A card or a die, centred on (x, y), with its hard lower edge."""

    def face(selector: str, drop: int) -> Node:
        return h(selector, x=-width / 2, y=drop - height / 2, width=width, height=height, rx=7)

    return h(
        "g",
        face("rect.ink-edge", 4),
        face(f"rect.ink-{ink}", 0),
        marks,
        transform=f"translate({x} {y}) rotate({tilt})",
    )


def _die(face: int, size: int, x: int, y: int, tilt: int) -> Node:
    gap = size / 4
    selector, radius = ("circle.ink-wild", size / 5) if face == 1 else ("circle.ink-ink", size / 11)
    pips = [h(selector, cx=across * gap, cy=down * gap, r=round(radius, 1)) for across, down in _PIPS[face]]
    return _slab("white", size, size, x, y, tilt, *pips)


def cards() -> Node:
    return _picture(
        _slab("blue", 54, 72, 40, 64, -15, h("circle.ink-paper", cx=-3, r=14)),
        _slab("assassin", 54, 72, 120, 64, 15, h("path.stroke-brass", d="M-8-11l22 22M14-11l-22 22")),
        _slab(
            "white",
            54,
            76,
            80,
            54,
            0,
            h("path.ink-red", d="M0-24l17 30h-34z"),
            h("path.stroke-ink", d="M-14 21h28"),
        ),
    )


def cup() -> Node:
    return _picture(
        h(
            "g",
            h("path.ink-leather", d="M-24-72h48l11 68h-70z"),
            h("path.ink-leather-shade", d="M11-72h13l11 68h-17z"),
            h("path.stroke-stitch", d="M-23-62h46"),
            h("rect.ink-brass", x=-40, y=-6, width=80, height=10, rx=5),
            transform="translate(88 76) rotate(20)",
        ),
        _die(5, 34, 32, 92, -12),
        _die(1, 34, 72, 98, 6),
    )


def bank() -> Node:
    stack = [
        _slab("brass", 58, 15, 122 + shift, 102 - 19 * level, 0) for level, shift in enumerate((0, -4, 3, -2))
    ]
    return _picture(*stack, _die(3, 46, 36, 86, -10), _die(4, 46, 62, 36, 14))
