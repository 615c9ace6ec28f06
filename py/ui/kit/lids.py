"""The pieces that the pictures on the box lids are drawn from."""

from ui.core.node import Node, h

_PIPS = {
    1: [(0, 0)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
}


def lid(*parts: Node) -> Node:
    return h("svg.lid-picture", parts, viewBox="0 0 160 120", aria_hidden=True)


def slab(ink: str, width: int, height: int, x: int, y: int, tilt: int, *marks: Node) -> Node:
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


def die(face: int, size: int, x: int, y: int, tilt: int) -> Node:
    gap = size / 4
    selector, radius = ("circle.ink-wild", size / 5) if face == 1 else ("circle.ink-ink", size / 11)
    pips = [h(selector, cx=across * gap, cy=down * gap, r=round(radius, 1)) for across, down in _PIPS[face]]
    return slab("white", size, size, x, y, tilt, *pips)
