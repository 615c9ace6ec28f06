"""Solves the two-player endgames by CFR+ with perfect recall.

Each seat is solved on its own, against an opponent who is free to play anything. Some of the time that
opponent is one of the plain levels instead (a restricted Nash response), so among the strategies that are
all but unbeatable, the solution is one that profits from ordinary mistakes.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from bots.liars_dice import levels
from bots.liars_dice.endgames import MOST_DICE, key, ladder
from bots.liars_dice.odds import rolls
from bots.liars_dice.position import Claim, Mix, Position
from engine.liars_dice.scoring import cup_score
from train_dice.tails import Ints

Grid = NDArray[np.float64]  # [node, hand]
Entry = tuple[int, int, int]  # key, move and weight, as `Endgames` reads them

PLAIN_LEVELS = {levels.easy: 0.4, levels.medium: 0.4, levels.hard: 0.2}
RANDOM_SHARE = 0.01
WEIGHT_SCALE = 500
RAREST = 0.005


@dataclass(frozen=True)
class Effort:
    iterations: int
    own_bids: int  # the solution challenges once it has bid this often, which keeps the tree small
    plain_share: float  # how often the opponent is a plain level


EFFORTS = {2: Effort(1000, 4, 0.01), 3: Effort(600, 3, 0.01), 4: Effort(300, 2, 0.25)}  # by dice in play


class Layer:
    """The moves open after a given number of bids. The moves of one history stand together."""

    def __init__(self, histories: list[tuple[Claim, ...]], bids: tuple[Claim, ...], may_bid: bool) -> None:
        self.histories = histories
        parents, moves = [], []
        for parent, history in enumerate(histories):
            last = bids.index(history[-1]) + 1 if history else 0
            options = [0] * bool(history) + [*range(last + 1, len(bids) + 1)] * may_bid
            parents += [parent] * len(options)
            moves += options
        self.parent, self.move = np.array(parents), np.array(moves)
        self.starts = np.searchsorted(self.parent, np.arange(len(histories)))
        self.raises, self.challenges = np.flatnonzero(self.move), np.flatnonzero(self.move == 0)
        self.following = [(*histories[parents[edge]], bids[moves[edge] - 1]) for edge in self.raises]
        standing = np.array([bids.index(history[-1]) for history in histories if history])
        self.by_standing: dict[int, Ints] = {
            int(bid): self.challenges[standing == bid] for bid in set(standing)
        }

    def total(self, by_move: Grid) -> Grid:
        return np.add.reduceat(by_move, self.starts)

    def normalised(self, weights: Grid) -> Grid:
        weights = weights + 1e-30
        return np.asarray(weights / self.total(weights)[self.parent])


class Duel:
    """The bids and hands of one round. Seat 0 opens."""

    def __init__(self, dice: tuple[int, int], party: bool) -> None:
        self.dice, self.party, self.bids = dice, party, ladder(sum(dice))
        self.hands = [list(rolls(count)) for count in dice]
        self.chances = [np.array(list(rolls(count).values())) for count in dice]
        self._truth = np.array(
            [np.where(self._totals(face) >= least, 1.0, -1.0) for least, face in self.bids]
        )

    def truth_for(self, seat: int) -> Grid:
        """[bid, the other hand, the seat's hand]: 1 if the bid is true, else -1."""
        return self._truth if seat else self._truth.transpose(0, 2, 1)

    def position(self, seat: int, hand: int, history: tuple[Claim, ...]) -> Position:
        return Position(self.hands[seat][hand], (self.dice[seat], self.dice[1 - seat]), history, self.party)

    def _totals(self, face: int) -> Ints:
        first, second = ([cup_score(hand, face, self.party) for hand in hands] for hands in self.hands)
        return np.asarray(np.add.outer(first, second))


class Endgame(Duel):
    """The round as a tree, for solving the seat `hero`."""

    def __init__(self, dice: tuple[int, int], party: bool, hero: int, own_bids: int) -> None:
        super().__init__(dice, party)
        self.hero = hero
        self.layers: list[Layer] = []
        histories: list[tuple[Claim, ...]] = [()]
        while histories:
            self.layers.append(Layer(histories, self.bids, len(self.layers) < 2 * own_bids + hero))
            histories = self.layers[-1].following

    def blank(self, seat: int) -> list[Grid]:
        return [np.zeros((len(layer.move), len(self.hands[seat]))) for layer in self.layers]

    def reach(self, seat: int, choose: Callable[[int, Grid], Grid]) -> list[Grid]:
        """For each move, the chance of the seat's hand and of its own moves up to that one.

        `choose` is given a depth and the reach of its histories, and returns the chance of each move.
        """
        reaches, here = [], self.chances[seat][None]
        for depth, layer in enumerate(self.layers):
            reaches.append(
                here[layer.parent] * choose(depth, here) if depth % 2 == seat else here[layer.parent]
            )
            here = reaches[-1][layer.raises]
        return reaches

    def scripted(self, seat: int, strategy: Callable[[Position], Mix]) -> list[Grid]:
        """The reach of a player who follows `strategy`."""
        moves = {choice: move for move, choice in enumerate((None, *self.bids))}

        def choose(depth: int, here: Grid) -> Grid:
            layer = self.layers[depth]
            chances = np.zeros((len(layer.histories), len(moves), here.shape[1]))
            for node, hand in np.argwhere(here).tolist():
                for choice, share in strategy(self.position(seat, hand, layer.histories[node])).items():
                    chances[node, moves[choice], hand] = share
            return np.asarray(chances[layer.parent, layer.move])

        return self.reach(seat, choose)

    def value(self, seat: int, other: list[Grid], decide: Callable[[int, Grid], Grid]) -> float:
        """What the seat wins against the reach `other`, from -1 to 1.

        `decide` is given a depth and the value of each move, and returns the value of each history.
        """
        truth = self.truth_for(seat)
        below = np.zeros((0, len(self.hands[seat])))
        for depth, layer in reversed(list(enumerate(self.layers))):
            values = np.empty((len(layer.move), below.shape[1]))
            values[layer.raises] = below
            for bid, edges in layer.by_standing.items():
                values[edges] = other[depth][edges] @ (-truth[bid] if depth % 2 == seat else truth[bid])
            below = decide(depth, values) if depth % 2 == seat else layer.total(values)
        return float(below[0] @ self.chances[seat])


class Regrets:
    """One seat's regrets, and the strategy that they give."""

    def __init__(self, game: Endgame, seat: int) -> None:
        self.game, self.seat, self.regrets = game, seat, game.blank(seat)
        self.strategy = [layer.normalised(row) for layer, row in zip(game.layers, self.regrets, strict=True)]

    def reach(self) -> list[Grid]:
        return self.game.reach(self.seat, lambda depth, _: self.strategy[depth])

    def answer(self, other: list[Grid]) -> None:
        self.game.value(self.seat, other, self._update)

    def _update(self, depth: int, values: Grid) -> Grid:
        layer = self.game.layers[depth]
        expected = layer.total(values * self.strategy[depth])
        regret = values - expected[layer.parent]
        self.regrets[depth] = np.maximum(self.regrets[depth] + regret, 0)
        # Counting the latest regret twice predicts the next one, and converges several times faster.
        self.strategy[depth] = layer.normalised(np.maximum(self.regrets[depth] + regret, 0))
        return expected


def solve(game: Endgame, effort: Effort) -> list[Grid]:
    """The hero's average reach."""
    hero, villain = Regrets(game, game.hero), Regrets(game, 1 - game.hero)
    average = game.blank(hero.seat)
    # A trace of random play, which is where the search starts, gives the oddest bid a sensible answer.
    plain = [reach * RANDOM_SHARE for reach in villain.reach()]
    for level, share in PLAIN_LEVELS.items():
        for total, reach in zip(plain, game.scripted(villain.seat, level), strict=True):
            total += reach * share * effort.plain_share / (1 - effort.plain_share)
    for iteration in range(effort.iterations):
        hero.answer([free + fixed for free, fixed in zip(villain.reach(), plain, strict=True)])
        reaches = hero.reach()
        villain.answer(reaches)
        for total, reach in zip(average, reaches, strict=True):
            total += reach * iteration**3
    return average


def entries(game: Endgame, average: list[Grid]) -> list[Entry]:
    """The solution without its rarest moves, at the positions that it can reach and may bid in."""
    found: list[Entry] = []

    def choose(depth: int, here: Grid) -> Grid:
        layer = game.layers[depth]
        shares = layer.normalised(average[depth])
        weights = np.rint(WEIGHT_SCALE * shares) * (shares >= RAREST) * (here[layer.parent] > 0)
        bids = layer.total(weights * (layer.move > 0)[:, None]) > 0
        for edge, hand in np.argwhere(weights * bids[layer.parent]).tolist():
            position = game.position(game.hero, hand, layer.histories[layer.parent[edge]])
            found.append((key(position), int(layer.move[edge]), int(weights[edge, hand])))
        return np.asarray(weights)

    game.reach(game.hero, choose)
    return found


def solve_all(report: Callable[[str], None]) -> Iterator[Entry]:
    sizes = range(1, MOST_DICE)
    for first, second, party, hero in product(sizes, sizes, (False, True), (0, 1)):
        if effort := EFFORTS.get(first + second):
            game = Endgame((first, second), party, hero, effort.own_bids)
            solution = entries(game, solve(game, effort))
            report(f"{first}v{second}, {party=}, seat {hero}: {len(solution)} entries")
            yield from solution
