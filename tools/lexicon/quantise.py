"""Product quantisation: a vector is cut into parts, and each is replaced by the nearest of 256."""

import numpy as np
from numpy.typing import NDArray

from bots.words.vectors import CENTROIDS, DIMENSIONS, UNIT
from lexicon.sources import Matrix

Codes = NDArray[np.uint8]


def _nearest(points: Matrix, centroids: Matrix) -> Codes:
    closeness = points @ centroids.T
    closeness -= (centroids**2).sum(1) / 2
    return np.asarray(closeness.argmax(1), np.uint8)


def _cluster(points: Matrix, rng: np.random.Generator, rounds: int, count: int = CENTROIDS) -> Matrix:
    centroids = points[rng.choice(len(points), count, replace=False)]
    for _ in range(rounds):
        nearest = _nearest(points, centroids)
        counts = np.bincount(nearest, minlength=count)
        sums = np.stack([np.bincount(nearest, axis, count) for axis in points.T], axis=1)
        centroids[counts > 0] = sums[counts > 0] / counts[counts > 0, None]
    return centroids


def rotation(vectors: Matrix, code_size: int, rng: np.random.Generator) -> Matrix:
    """Turns the space so that codes lose less, by fitting it in turn to its own quantised image.

    A random start keeps the variance spread over the dimensions, as `Scanner` needs.
    """
    turn = np.linalg.qr(rng.standard_normal((DIMENSIONS, DIMENSIONS)))[0].astype(np.float32)
    for _ in range(15):
        image = []
        for part in np.split(vectors @ turn, code_size, axis=1):
            centroids = _cluster(part, rng, rounds=1, count=32)
            image.append(centroids[_nearest(part, centroids)])
        left, _, right = np.linalg.svd(vectors.T @ np.hstack(image))
        turn = left @ right
    return turn


def quantise(vectors: Matrix, code_size: int, rng: np.random.Generator) -> bytes:
    """The section that a `Tier` reads."""
    codebook, codes = [], []
    for part in np.split(vectors, code_size, axis=1):
        points = np.ascontiguousarray(part)
        stored = (_cluster(points, rng, rounds=15) * UNIT).round().clip(-127, 127).astype(np.int8)
        codebook.append(stored)
        codes.append(_nearest(points, (stored / UNIT).astype(np.float32)))
    return bytes([code_size]) + np.stack(codebook).tobytes() + np.stack(codes, axis=1).tobytes()
