"""A drawing is strokes, written as text: a letter for the pen, then three for each point.

>>> drawing = (stroke(Pen(ink=1, width=2), [0j, 5 + 5j, 10 + 10j, 600 + 10j]),)
>>> drawing, pen_of(drawing[0]), points_of(drawing[0])
(('FAAABQK_4K',), Pen(ink=1, width=2), [0j, (10+10j), (511+10j)])
"""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase, digits
from zlib import crc32

SIDE = 512  # of the square sheet, so that a point takes 18 bits
INKS, WIDTHS = 8, 3
ERASER = INKS

_LETTERS = f"{ascii_uppercase}{ascii_lowercase}{digits}-_"
_VALUES = {letter: value for value, letter in enumerate(_LETTERS)}
STROKE = re.compile(f"[{_LETTERS[: (INKS + 1) * WIDTHS]}](?:[A-Za-z0-9_-]{{3}})+")
_UNSEEN = 0.7  # a point that strays less than this from its neighbours' line adds nothing
_RUN = 64  # points are weighed in runs, or a long zigzag would take quadratic time
_LEAST_ROOM = 14  # letters for a stroke, on average, below which the smallest ones go

Drawing = tuple[str, ...]


@dataclass(frozen=True)
class Pen:
    ink: int = 0
    width: int = 1


def stroke(pen: Pen, points: Iterable[complex]) -> str:
    """What strays off the sheet runs along its edge."""
    inside = [complex(*(min(max(part, 0), SIDE - 1) for part in (it.real, it.imag))) for it in points]
    kept = (point for point, weight in zip(inside, _weights(inside), strict=True) if weight > _UNSEEN)
    return _written(_LETTERS[pen.ink * WIDTHS + pen.width], kept)


def pen_of(stroke: str) -> Pen:
    return Pen(*divmod(_VALUES[stroke[0]], WIDTHS))


def points_of(stroke: str) -> list[complex]:
    triples = zip(*[map(_VALUES.__getitem__, stroke[1:])] * 3, strict=True)
    return [complex(*divmod(high << 12 | middle << 6 | low, SIDE)) for high, middle, low in triples]


def is_blank(drawing: Drawing) -> bool:
    return all(pen_of(each).ink == ERASER for each in drawing)


def fitted(drawing: Drawing, letters: int) -> Drawing:
    """Within so many letters, with a space between strokes. The least telling points go first."""
    if len(" ".join(drawing)) <= letters:
        return drawing
    ranked = sorted(range(len(drawing)), key=lambda at: _importance(drawing[at]), reverse=True)
    strokes = [drawing[at] for at in sorted(ranked[: letters // _LEAST_ROOM])]
    lines = list(map(points_of, strokes))
    weighed = [
        (weight, hash(line[at]), number, at)  # equals go evenly, and not from the end
        for number, line in enumerate(lines)
        for at, weight in enumerate(_weights(line))
    ]
    kept = {each[2:] for each in sorted(weighed, reverse=True)[: (letters - 2 * len(strokes)) // 3]}
    return tuple(
        _written(strokes[number][0], (point for at, point in enumerate(line) if (number, at) in kept))
        for number, line in enumerate(lines)
    )


def _importance(stroke: str) -> tuple[float, int]:
    points = points_of(stroke)
    return max(abs(point - points[0]) for point in points), crc32(stroke.encode())


def _written(pen: str, points: Iterable[complex]) -> str:
    numbers = (round(point.real) * SIDE + round(point.imag) for point in points)
    return pen + "".join(_LETTERS[it >> 12] + _LETTERS[it >> 6 & 63] + _LETTERS[it & 63] for it in numbers)


def _weights(points: Sequence[complex]) -> list[float]:
    """For each point, the tolerance at which Ramer, Douglas and Peucker's method would drop it."""
    last, weights = len(points) - 1, [0.0] * len(points)
    spans = [(start, min(start + _RUN, last), float(SIDE)) for start in range(0, last, _RUN)]
    for start, _, _ in spans:
        weights[start] = SIDE
    weights[0] = weights[last] = math.inf
    while spans:
        start, end, most = spans.pop()
        if end - start > 1:
            gap, at = max((_gap(points[at], points[start], points[end]), at) for at in range(start + 1, end))
            if gap > _UNSEEN:
                weights[at] = min(gap, most)
                spans += [(start, at, weights[at]), (at, end, weights[at])]
    return weights


def _gap(point: complex, start: complex, end: complex) -> float:
    """To the segment and not to its line, so that a scribble to and fro keeps its turns."""
    along = 0.0 if start == end else min(max(((point - start) / (end - start)).real, 0), 1)
    return abs(point - start - along * (end - start))
