"""Product quantisation: a vector is cut into parts, and each is replaced by the nearest of 256."""

import numpy as np
from numpy.typing import NDArray

from bots.words.vectors import CENTROIDS, DIMENSIONS, UNIT, Tier
from lexicon.common import Matrix

Codes = NDArray[np.uint8]
Codebook = NDArray[np.int8]  # By part, centroid and coordinate.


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


def learn_codebook(vectors: Matrix, code_size: int, rng: np.random.Generator) -> Codebook:
    parts = (np.ascontiguousarray(part) for part in np.split(vectors, code_size, axis=1))
    centroids = np.stack([_cluster(part, rng, rounds=15) for part in parts])
    return np.asarray((centroids * UNIT).round().clip(-127, 127), np.int8)


def encode(vectors: Matrix, codebook: Codebook) -> bytes:
    """The section that a `Tier` reads."""
    parts = zip(np.split(vectors, len(codebook), axis=1), codebook, strict=True)
    codes = [_nearest(part, (centroids / UNIT).astype(np.float32)) for part, centroids in parts]
    return bytes([len(codebook)]) + codebook.tobytes() + np.stack(codes, axis=1).tobytes()


def decode(tier: Tier) -> tuple[Matrix, Codebook]:
    codebook = np.frombuffer(tier.codebook, np.int8).reshape(tier.code_size, CENTROIDS, tier.span)
    codes = np.frombuffer(tier.codes, np.uint8).reshape(-1, tier.code_size)
    coordinates = codebook[np.arange(tier.code_size), codes].reshape(-1, DIMENSIONS)
    return np.divide(coordinates, UNIT, dtype=np.float32), codebook
