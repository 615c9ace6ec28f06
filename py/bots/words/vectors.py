"""Word vectors under product quantisation: each byte of a word's code picks a few of its coordinates."""

import math
import sys
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

DIMENSIONS = 300
CENTROIDS = 256
UNIT = 512  # A stored coordinate is a signed byte: the real one times this.


@dataclass(frozen=True)
class Vector:
    coordinates: tuple[int, ...]
    length: float

    @staticmethod
    def total(vectors: "Sequence[Vector]") -> "Vector":
        coordinates = tuple(map(sum, zip(*(vector.coordinates for vector in vectors), strict=True)))
        return Vector(coordinates, math.hypot(*coordinates))

    def cosine(self, other: "Vector") -> float:
        if sys.version_info >= (3, 12):
            # In the browser this is four times faster on integers than on floats.
            product = math.sumprod(self.coordinates, other.coordinates)
        else:
            distance = math.dist(self.coordinates, other.coordinates)
            product = (self.length**2 + other.length**2 - distance**2) / 2
        return product / (self.length * other.length)


class Tier:
    """Words whose codes are equally long. Common words get longer codes than rare ones."""

    def __init__(self, section: memoryview) -> None:
        """The section holds the code's size, the codebook, then a code for each word."""
        self.code_size = section[0]
        self.span = DIMENSIONS // self.code_size
        self.codebook = bytes(section[1 : 1 + CENTROIDS * DIMENSIONS])
        self.codes = section[1 + CENTROIDS * DIMENSIONS :]

    def __len__(self) -> int:
        return len(self.codes) // self.code_size

    def vector(self, index: int) -> Vector:
        code = self.codes[index * self.code_size : (index + 1) * self.code_size]
        starts = [(part * CENTROIDS + byte) * self.span for part, byte in enumerate(code)]
        raw = array("b", b"".join([self.codebook[start : start + self.span] for start in starts]))
        return Vector(tuple(raw), math.hypot(*raw))


def _lanes(values: bytes) -> int:
    """Bytes as the 16-bit lanes of one integer, so that one addition adds them all."""
    wide = bytearray(2 * len(values))
    wide[::2] = values
    return int.from_bytes(wide, "little")


class Scanner:
    """Rough cosines between one vector and the first `count` words of a tier, all at once.

    A Python loop over the words would take seconds. Instead, for each byte of the code, the products
    with all 256 centroids are computed in the lanes of one big integer; `bytes.translate` hands them
    out to the words, and big-integer additions sum them.
    """

    _STEPS = 256  # Sums are counted in this many steps to a cosine of one.
    _WEIGHT = 256 * _STEPS // UNIT  # Brings a product's steps to the high byte of its lane.
    # A part's product is shifted and clamped to 0..25, so that ten of them add up within a byte.
    _SHIFT, _GROUP = 12, 10
    _CLAMP = bytes(128 - _SHIFT) + bytes(range(25)) + bytes([25]) * (128 + _SHIFT - 25)

    def __init__(self, tier: Tier, count: int) -> None:
        self._span, self._count = tier.span, count
        codes = bytes(tier.codes[: count * tier.code_size])
        self._columns = [codes[part :: tier.code_size] for part in range(tier.code_size)]
        ones = _lanes(bytes([1]) * CENTROIDS)
        self._middle = ones * 0x8080  # Keeps every lane positive, and rounds its high byte.
        unsigned = tier.codebook.translate(bytes(byte ^ 128 for byte in range(256)))
        self._coordinates = [
            _lanes(unsigned[start + axis : start + CENTROIDS * tier.span : tier.span]) - 128 * ones
            for start in range(0, len(unsigned), CENTROIDS * tier.span)
            for axis in range(tier.span)
        ]

    def near(self, vector: Vector, floor: float) -> dict[int, float]:
        """The words whose cosine with `vector` is above `floor`, to within about 0.02."""
        weights = [round(value * self._WEIGHT / vector.length) for value in vector.coordinates]
        total = 0
        for first in range(0, len(self._columns), self._GROUP):
            group = sum(self._products(part, weights) for part in range(first, first + self._GROUP))
            total += _lanes(group.to_bytes(self._count, "little"))
        zero = self._SHIFT * len(self._columns)
        least = zero + round(floor * self._STEPS)
        sums = array("H", total.to_bytes(2 * self._count, "little"))
        return {row: (steps - zero) / self._STEPS for row, steps in enumerate(sums) if steps > least}

    def _products(self, part: int, weights: list[int]) -> int:
        lanes = self._middle
        for axis in range(part * self._span, (part + 1) * self._span):
            lanes += weights[axis] * self._coordinates[axis]
        by_centroid = lanes.to_bytes(2 * CENTROIDS, "little")[1::2].translate(self._CLAMP)
        return int.from_bytes(self._columns[part].translate(by_centroid), "little")
