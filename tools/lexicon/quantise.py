"""Product quantisation: a vector is cut into parts, and each is replaced by the nearest of 256."""

import numpy as np
from numpy.typing import NDArray

from bots.codenames.vectors import CENTROIDS, DIMENSIONS, UNIT
from lexicon.sources import Matrix

Codes = NDArray[np.uint8]


def _nearest(points: Matrix, centroids: Matrix) -> Codes:
    closeness = points @ centroids.T
    closeness -= (centroids**2).sum(1) / 2
    return np.asarray(closeness.argmax(1), np.uint8)


def _cluster(points: Matrix, rng: np.random.Generator, rounds: int) -> Matrix:
    centroids = points[rng.choice(len(points), CENTROIDS, replace=False)]
    for _ in range(rounds):
        nearest = _nearest(points, centroids)
        counts = np.bincount(nearest, minlength=CENTROIDS)
        sums = np.stack([np.bincount(nearest, axis, CENTROIDS) for axis in points.T], axis=1)
        centroids[counts > 0] = sums[counts > 0] / counts[counts > 0, None]
    return centroids


def rotation(rng: np.random.Generator) -> Matrix:
    """Spreads the variance evenly over the dimensions, so that every byte of a code carries as much."""
    return np.asarray(np.linalg.qr(rng.standard_normal((DIMENSIONS, DIMENSIONS)))[0], np.float32)


def quantise(vectors: Matrix, code_size: int, rng: np.random.Generator) -> bytes:
    """The section that a `Tier` reads."""
    codebook, codes = [], []
    for part in np.split(vectors, code_size, axis=1):
        points = np.ascontiguousarray(part)
        stored = (_cluster(points, rng, rounds=15) * UNIT).round().clip(-127, 127).astype(np.int8)
        codebook.append(stored)
        codes.append(_nearest(points, (stored / UNIT).astype(np.float32)))
    return bytes([code_size]) + np.stack(codebook).tobytes() + np.stack(codes, axis=1).tobytes()
