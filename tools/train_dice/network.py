"""The network of bots.liars_dice.network in floating point, with its gradient and its optimiser."""

from collections.abc import Callable

import numpy as np

from train_dice.tails import Floats, Ints

Weights = list[Floats]  # face, table, (gather, spread, mix) for each block, output
Backward = Callable[[Floats], Weights]


def initial(
    inputs: tuple[int, int], width: int, context: int, blocks: int, outputs: int, rng: np.random.Generator
) -> Weights:
    face, table = inputs
    block = [(2 * width + table, context), (context, width), (width, width)]
    shapes = [(face, width), (table, width), *block * blocks, (width, outputs)]
    weights = [(rng.standard_normal(shape) / shape[0] ** 0.5).astype(np.float32) for shape in shapes]
    weights[-1] *= 0.05
    return weights


def forward(weights: Weights, faces: Floats, table: Floats, standing: Ints) -> tuple[Floats, Backward]:
    """The outputs as [face, position, output], and the function that takes their gradient to the weights'."""
    each = np.arange(len(table))
    first = state = _rectified(_times(faces, weights[0]), table @ weights[1])
    width = state.shape[-1]
    blocks = []
    for start in range(2, len(weights) - 1, 3):
        gather, spread, mix = weights[start : start + 3]
        summary = np.concatenate([state.sum(axis=0) / len(state), state[standing, each], table], axis=1)
        context = np.maximum(summary @ gather, 0)
        change = _rectified(_times(state, mix), context @ spread)
        blocks.append((gather, spread, mix, state, summary, context, change))
        state = state + change

    def backward(slope: Floats) -> Weights:
        gradients = [_outer(state, slope)]
        slope = _times(slope, weights[-1].T)
        for gather, spread, mix, before, summary, context, change in reversed(blocks):
            at_change = slope * (change > 0)
            shared = at_change.sum(axis=0)
            at_context = (shared @ spread.T) * (context > 0)
            gradients += [_outer(before, at_change), context.T @ shared, summary.T @ at_context]
            at_summary = at_context @ gather[: 2 * width].T
            slope += _times(at_change, mix.T)
            slope += at_summary[:, :width] / len(slope)
            slope[standing, each] += at_summary[:, width:]
        slope *= first > 0
        return [_outer(faces, slope), table.T @ slope.sum(axis=0), *reversed(gradients)]

    return _times(state, weights[-1]), backward


class Muon:
    """Momentum with each step made nearly orthogonal, so that rare inputs learn as fast as common ones."""

    MOMENTUM = 0.9
    DECAY = 0.01

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.velocities = [np.zeros_like(matrix) for matrix in weights]

    def step(self, gradients: Weights, rate: float) -> None:
        for matrix, velocity, gradient in zip(self.weights, self.velocities, gradients, strict=True):
            velocity *= self.MOMENTUM
            velocity += gradient
            matrix *= 1 - rate * self.DECAY
            matrix -= rate * _orthogonal(gradient + self.MOMENTUM * velocity)


def _orthogonal(matrix: Floats) -> Floats:
    """Newton-Schulz iteration with the usual quintic, which drives every singular value towards 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (float(np.linalg.norm(matrix)) + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


def _times(by_face: Floats, matrix: Floats) -> Floats:
    return (by_face.reshape(-1, len(matrix)) @ matrix).reshape(*by_face.shape[:2], -1)


def _outer(left: Floats, right: Floats) -> Floats:
    return left.reshape(-1, left.shape[-1]).T @ right.reshape(-1, right.shape[-1])


def _rectified(by_face: Floats, shared: Floats) -> Floats:
    by_face += shared
    by_face *= by_face > 0
    return by_face
