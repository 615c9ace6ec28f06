"""A network that learns to play from its own rounds.

A critic that sees every cup and knows the next player's character values all the moves of a position. The
player, who sees neither, shifts towards the better ones. So the luck of the roll hardly blurs the lesson.

A player that only chased the better moves would go round in circles against itself: bluff more, challenge
more, bluff less. So it is also drawn to a magnet, its own slow average, which damps the circling.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bots.liars_dice.features import COLUMNS
from bots.liars_dice.master import RAREST
from bots.liars_dice.network import SHARPNESS
from train_dice import network
from train_dice.inputs import player_inputs, secret_inputs
from train_dice.rounds import RANKS, Turn
from train_dice.tails import Bools, Floats, Ints

WIDTH = 48
CONTEXT = 80
EXPLORATION = 0.04  # the share of moves made at random, so that the critic knows those too
TRACE = 0.8  # how far a move is judged by what followed it, and not by the critic
CRITIC_RATE = 0.004  # the critic must keep up with the player, however slowly that learns
MAGNET_PACE = 0.05  # how far the magnet moves towards the player in a lap
HEED = 0.6  # the power of a move's chance by which its lesson is weighted
MOST_CORRECTION = 2.0  # bounds the weight of the critic's error on a move that was seldom made
VALUE_WEIGHT = 0.3  # of the player's own estimates of its moves, which the coach quotes


class Decisions(NamedTuple):
    """A learner's moves. Every array has the decision first."""

    faces: Floats
    table: Floats
    secret_faces: Floats
    secret_table: Floats
    standing: Ints
    legal: Bools
    move: Ints
    chance: Floats  # with which that move was made
    challenge: Floats  # the reward that a challenge would have brought
    owner: Ints  # the table and seat, as an index into a flat [table, seat]


class Lessons(NamedTuple):
    """What a lap teaches each seat. Every array is [table, seat]."""

    reward: Floats
    entropy: Floats  # the further reward for mixing one's moves
    magnet: Floats  # the cost of straying from the magnet
    weight: Floats


class Learner:
    def __init__(
        self, sample: Turn, characters: Floats, blocks: int, batch: int, rng: np.random.Generator
    ) -> None:
        """`sample` and `characters` only show how many inputs there are."""
        self.batch, self.rng = batch, rng
        faces, table = (inputs.shape[-1] for inputs in player_inputs(sample))
        more_faces, more_table = (inputs.shape[-1] for inputs in secret_inputs(sample, characters))
        self.player = network.initial((faces, table), WIDTH, CONTEXT, blocks, 2 * COLUMNS, rng)
        self.critic = network.initial(
            (faces + more_faces, table + more_table), WIDTH, CONTEXT, 1, COLUMNS, rng
        )
        self.magnet = [matrix.copy() for matrix in self.player]
        self.optimisers = network.Muon(self.player), network.Muon(self.critic)
        self.made: list[Decisions] = []

    def play(self, turn: Turn, characters: Floats) -> tuple[Ints, Ints]:
        """A face and a column at each table. The decisions are kept for `learn`."""
        rounds, tables = turn.rounds, turn.tables
        faces, table = player_inputs(turn)
        secret_faces, secret_table = secret_inputs(turn, characters)
        standing, legal = rounds.face[tables], _by_move(turn.legal())
        outputs, _ = network.forward(self.player, faces, table, standing)
        chances = np.exp(_log_policy(outputs, legal)) * legal * (1 - EXPLORATION)
        chances += legal * (EXPLORATION / legal.sum(axis=1, keepdims=True))
        move = _draw(chances, self.rng)
        self.made.append(
            Decisions(
                faces=faces.transpose(1, 0, 2),
                table=table,
                secret_faces=secret_faces.transpose(1, 0, 2),
                secret_table=secret_table,
                standing=standing,
                legal=legal,
                move=move,
                chance=chances[np.arange(len(move)), move],
                challenge=rounds.stakes[tables, turn.seat, rounds.loser(tables)],
                owner=tables * rounds.stakes.shape[1] + turn.seat,
            )
        )
        return np.divmod(move, COLUMNS)

    def learn(self, lessons: Lessons, rate: float) -> None:
        if self.made:
            for decisions in self._batches():
                self._step(decisions, Lessons._make(each.ravel()[decisions.owner] for each in lessons), rate)
            self.made.clear()
        for slow, matrix in zip(self.magnet, self.player, strict=True):
            slow += MAGNET_PACE * (matrix - slow)

    def _batches(self) -> Iterator[Decisions]:
        """The lap in parts, in which each seat's decisions stand together and in order."""
        lap = Decisions(*map(np.concatenate, zip(*self.made, strict=True)))
        order = np.argsort(lap.owner, kind="stable")
        owners = lap.owner[order]
        cuts = np.linspace(0, len(order), len(order) // self.batch + 1, endpoint=False).astype(int)
        for start, stop in pairwise([*np.searchsorted(owners, owners[cuts]), len(order)]):
            part = order[start:stop]
            yield Decisions._make(array[part] for array in lap)

    def _step(self, made: Decisions, lessons: Lessons, rate: float) -> None:
        reward, entropy, weight = lessons.reward, lessons.entropy[:, None], lessons.weight[:, None]
        each = np.arange(len(reward))
        faces = np.ascontiguousarray(made.faces.transpose(1, 0, 2))
        outputs, teach_player = network.forward(self.player, faces, made.table, made.standing)
        appraisal, teach_critic = network.forward(
            self.critic,
            np.concatenate([faces, made.secret_faces.transpose(1, 0, 2)], axis=-1),
            np.concatenate([made.table, made.secret_table], axis=-1),
            made.standing,
        )
        log_policy = _log_policy(outputs, made.legal)
        policy = np.exp(log_policy) * made.legal
        values = _by_move(appraisal).copy()
        values[each, made.standing * COLUMNS] = made.challenge

        # Retrace: a move is worth the seat's next position, plus some of the surprise that came after it.
        likeness = np.minimum(1, policy[each, made.move] / made.chance)
        goes_on = np.append(made.owner[1:] == made.owner[:-1], False)
        error = (
            np.where(goes_on, np.roll((policy * values).sum(axis=1), -1), reward) - values[each, made.move]
        )
        carry = TRACE * goes_on * np.roll(likeness, -1)
        surprise = error
        for _ in range(6):
            surprise = error + carry * np.roll(surprise, -1)
        surprise *= made.move % COLUMNS > 0  # a challenge's value is known, not estimated

        critic_slope = np.zeros_like(values)
        critic_slope[each, made.move] = -surprise
        value_slope = (_by_move(outputs[..., COLUMNS:]) - values) * made.legal * (policy + 0.02)
        # A plain policy gradient heeds a move as often as it is played, and so never revives a rare one.
        heed = np.exp(HEED * log_policy) * made.legal
        heed /= heed.sum(axis=1, keepdims=True)
        worth = values - entropy * log_policy
        if lessons.magnet.any():
            usual, _ = network.forward(self.magnet, faces, made.table, made.standing)
            worth -= lessons.magnet[:, None] * (log_policy - _log_policy(usual, made.legal))
        pull = heed * worth
        pull[each, made.move] += np.minimum(MOST_CORRECTION, heed[each, made.move] / made.chance) * surprise
        policy_slope = weight * (heed * pull.sum(axis=1, keepdims=True) - pull)
        slopes = [_by_face(SHARPNESS * policy_slope), _by_face(VALUE_WEIGHT * value_slope)]
        if weight.any():
            self.optimisers[0].step(teach_player(np.concatenate(slopes, axis=-1)), rate)
        self.optimisers[1].step(teach_critic(_by_face(critic_slope)), CRITIC_RATE)


def play(weights: network.Weights, turn: Turn, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """The moves of a finished network, which like the page's leaves out the rarest."""
    outputs, _ = network.forward(weights, *player_inputs(turn), turn.rounds.face[turn.tables])
    chances = np.exp(_log_policy(outputs, _by_move(turn.legal())))
    chances *= chances >= RAREST * chances.max(axis=1, keepdims=True)
    return np.divmod(_draw(chances, rng), COLUMNS)


def _draw(chances: Floats, rng: np.random.Generator) -> Ints:
    ladder = chances.cumsum(axis=1)
    return np.asarray((ladder > rng.random((len(ladder), 1)) * ladder[:, -1:]).argmax(axis=1))


def _log_policy(outputs: Floats, legal: Bools) -> Floats:
    logits = np.where(legal, SHARPNESS * _by_move(outputs[..., :COLUMNS]), np.float32(-1e9))
    # The floor keeps the chances clear of subnormal numbers, on which arithmetic is slow.
    logits = np.maximum(logits - logits.max(axis=1, keepdims=True), -30)
    return np.asarray(logits - np.log(np.exp(logits).sum(axis=1, keepdims=True)))


def _by_move(by_face: np.ndarray) -> np.ndarray:
    """[face, position, column] as [position, move]."""
    return by_face.transpose(1, 0, 2).reshape(by_face.shape[1], -1)


def _by_face(by_move: Floats) -> Floats:
    return np.ascontiguousarray(by_move.reshape(-1, len(RANKS), COLUMNS).transpose(1, 0, 2))
