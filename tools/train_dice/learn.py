"""Trains the player's network by playing it against itself and the pool.

A critic that sees every cup and knows each opponent's character values all the moves of a position. The
player, who sees neither, shifts towards the better ones. So the luck of the roll hardly blurs the lesson.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bots.liars_dice.features import COLUMNS
from bots.liars_dice.network import SHARPNESS
from train_dice import network, pool
from train_dice.inputs import neighbours, player_inputs, secret_inputs
from train_dice.matches import COMPANIES, Matches, rewards
from train_dice.network import Weights
from train_dice.rounds import RANKS, Bools, Floats, Ints, Turn

TABLES = 4096


@dataclass(frozen=True)
class Plan:
    laps: int = 6000  # a lap is one round at every table
    seed: int = 1
    shares: tuple[float, ...] = (0.2, 0.25, 0.35, 0.1, 0.1)  # of COMPANIES
    width: int = 48
    context: int = 64
    blocks: int = 2
    batch: int = 1024
    rate: float = 0.01  # falls to nothing by the last lap
    entropy: tuple[float, float] = (0.08, 0.015)  # the reward for mixing, at the first lap and at the last
    exploration: float = 0.02  # the share of moves made at random, so that the critic knows them too
    trace: float = 0.7  # how far a move is judged by what followed it, and not by the critic
    correction: float = 0.3  # how far the critic's error on the move made is passed on to the player
    value_weight: float = 0.3  # of the player's own estimates of its moves, which the coach quotes


class Decisions(NamedTuple):
    """The learners' moves. Every array has the decision first."""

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


class Trainer:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.rng = plan, np.random.default_rng(plan.seed)
        self.matches = Matches(TABLES, plan.shares, self.rng)
        turn = self.matches.deal().turn(np.arange(1))
        faces, table = (inputs.shape[-1] for inputs in player_inputs(turn))
        secret_faces, secret_table = (
            inputs.shape[-1] for inputs in self._secrets(turn, rewards(turn.rounds))
        )
        self.player = network.initial(
            (faces, table), plan.width, plan.context, plan.blocks, 2 * COLUMNS, self.rng
        )
        self.critic = network.initial(
            (faces + secret_faces, table + secret_table), 48, 64, 1, COLUMNS, self.rng
        )
        self.optimisers = network.Muon(self.player), network.Muon(self.critic)

    def run(self, report: Callable[[str], None]) -> Weights:
        plan = self.plan
        for lap in range(plan.laps):
            progress = lap / plan.laps
            entropy = plan.entropy[0] * (plan.entropy[1] / plan.entropy[0]) ** progress
            for decisions, reward in self._batches(*self._play()):
                self._learn(decisions, reward, plan.rate * (1 - progress), entropy)
            if (lap + 1) % max(plan.laps // 20, 25) == 0:
                report(f"lap {lap + 1}: {self._standings()}")
        return self.player

    def _standings(self) -> str:
        played, won = self.matches.played, self.matches.won
        rates = [
            f"{size}p {COMPANIES[company]} {won[size, company] / games:.1%}"
            for (size, company), games in sorted(played.items())
            if COMPANIES[company] != "self"
        ]
        played.clear()
        won.clear()
        return ", ".join(rates)

    def _play(self) -> tuple[list[Decisions], Floats]:
        """One round at every table: the learners' decisions, and the reward as [table, seat]."""
        rounds, characters = self.matches.deal(), self.matches.characters
        stakes = rewards(rounds)
        everywhere = tables = np.arange(TABLES)
        loser = np.zeros(TABLES, np.int64)
        decisions = []
        while len(tables):
            movers = characters[tables, rounds.moves % rounds.players[tables]]
            learns = movers[:, pool.Trait.LEARNER] > 0
            face, column = np.zeros((2, len(tables)), np.int64)
            if learns.any():
                decisions.append(self._decide(rounds.turn(tables[learns]), stakes))
                face[learns], column[learns] = np.divmod(decisions[-1].move, COLUMNS)
            if not learns.all():
                face[~learns], column[~learns] = pool.play(
                    rounds.turn(tables[~learns]), movers[~learns], self.rng
                )
            bids = column > 0
            loser[tables[~bids]] = rounds.loser(tables[~bids])
            tables = tables[bids]
            rounds.bid(rounds.turn(tables), face[bids], column[bids])
            rounds.moves += 1
        self.matches.settle(loser)
        return decisions, stakes[everywhere, :, loser]

    def _decide(self, turn: Turn, stakes: Floats) -> Decisions:
        rounds, tables = turn.rounds, turn.tables
        faces, table = player_inputs(turn)
        secret_faces, secret_table = self._secrets(turn, stakes)
        standing, legal = rounds.face[tables], _by_move(turn.legal())
        outputs, _ = network.forward(self.player, faces, table, standing)
        chances = np.exp(_log_policy(outputs, legal)) * legal * (1 - self.plan.exploration)
        chances += legal * (self.plan.exploration / legal.sum(axis=1, keepdims=True))
        ladder = chances.cumsum(axis=1)
        move = (ladder > self.rng.random((len(tables), 1)) * ladder[:, -1:]).argmax(axis=1)
        return Decisions(
            faces.transpose(1, 0, 2),
            table,
            secret_faces.transpose(1, 0, 2),
            secret_table,
            standing,
            legal,
            move,
            chances[np.arange(len(move)), move],
            stakes[tables, turn.seat, rounds.loser(tables)],
            tables * stakes.shape[1] + turn.seat,
        )

    def _secrets(self, turn: Turn, stakes: Floats) -> tuple[Floats, Floats]:
        _, previous, following, _ = neighbours(turn)
        table = [
            self.matches.characters[turn.tables, following],
            stakes[turn.tables, turn.seat, previous][:, None],
            stakes[turn.tables, turn.seat, following][:, None],
        ]
        return secret_inputs(turn), np.concatenate(table, axis=1)

    def _batches(self, steps: list[Decisions], reward: Floats) -> Iterator[tuple[Decisions, Floats]]:
        """The lap in parts, in which each seat's decisions stand together and in order."""
        lap = Decisions(*map(np.concatenate, zip(*steps, strict=True)))
        order = np.argsort(lap.owner, kind="stable")
        owners = lap.owner[order]
        cuts = np.linspace(0, len(order), len(order) // self.plan.batch + 1, endpoint=False).astype(int)
        for start, stop in pairwise([*np.searchsorted(owners, owners[cuts]), len(order)]):
            part = order[start:stop]
            yield Decisions._make(array[part] for array in lap), reward.ravel()[owners[start:stop]]

    def _learn(self, made: Decisions, reward: Floats, rate: float, entropy: float) -> None:
        plan, each = self.plan, np.arange(len(reward))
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
        carry = plan.trace * goes_on * np.roll(likeness, -1)
        surprise = error
        for _ in range(6):
            surprise = error + carry * np.roll(surprise, -1)
        surprise *= made.move % COLUMNS > 0  # a challenge's value is known, not estimated

        critic_slope = np.zeros_like(values)
        critic_slope[each, made.move] = -surprise
        value_slope = (_by_move(outputs[..., COLUMNS:]) - values) * made.legal * (policy + 0.02)
        pull = policy * (values - entropy * log_policy)
        pull[each, made.move] += plan.correction * likeness * surprise
        policy_slope = policy * pull.sum(axis=1, keepdims=True) - pull
        slopes = [_by_face(SHARPNESS * policy_slope), _by_face(plan.value_weight * value_slope)]
        self.optimisers[0].step(teach_player(np.concatenate(slopes, axis=-1)), rate)
        self.optimisers[1].step(teach_critic(_by_face(critic_slope)), rate)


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
