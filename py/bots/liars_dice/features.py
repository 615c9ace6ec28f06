"""A position as the master's network is told it: numbers about each face, and about the whole table.

The trained weights depend on their order and scale, so a change here needs new training.
"""

from collections.abc import Sequence
from enum import IntEnum
from math import sqrt, tanh

from bots.liars_dice.decisions import stage_of
from bots.liars_dice.odds import at_least, hidden_tail
from bots.liars_dice.position import Position, lowest_quantities
from bots.liars_dice.reading import Reading, candour
from bots.liars_dice.styles import PRIOR
from engine.liars_dice.bids import FACES, STARTING_DICE, WILD
from engine.liars_dice.scoring import cup_score

COLUMNS = 6  # the quantities considered on a face, starting one below its cheapest bid
TRUST = 2.5
READ_COLUMNS = 3  # the quantities whose odds are also told in the light of the players' habits
PASSED_OVER = 0.25  # what passing a face over says against it, where naming it says 1 for it
LEAN_DICE = 0.45  # what a lean of 1 adds to a cup of one die. It grows as the root of the dice

# A count is told as whether it reaches each of its marks, which a small network learns from more easily.
HELD_MARKS = (1, 2, 3, 4, 5)
DICE_MARKS = (2, 3, 4, 5)
PLAYER_MARKS = (3, 4, 5, 6)
MOVE_MARKS = (1, 2, 3, 4, 6)


class Memory(IntEnum):
    """What is remembered of one player and one face, each on a scale of 0 to 2."""

    NAMED = 0  # how often they named it
    LATEST = 1  # their latest bid was on it
    FIRST = 2  # their first bid was on it
    HEIGHT = 3  # the share of all dice that they last claimed for it
    JUMP = 4  # by how much that claim was more than they had to say
    PASSED = 5  # how often they named another face when this one was cheaper


def standing_rank(position: Position) -> int:
    """The standing face's place in FACES. Before the first bid the ladder starts anew, as after ones."""
    return FACES.index(position.history[-1][1] if position.history else WILD)


def describe(position: Position, readings: Sequence[Reading] = ()) -> tuple[list[list[float]], list[float]]:
    """The inputs for each of FACES, and those for the table.

    `readings` goes by `position.counts`. Without it, nothing is known of anyone's habits.
    """
    hand, counts, history, party = position
    players, dice, standing = len(counts), sum(counts), standing_rank(position)
    lowest = lowest_quantities(history[-1] if history else None, players)
    readings = readings or [PRIOR] * players
    seats = (0, players - 1, 1)  # the mover, the last bidder and the next player. The rest are told as one
    memories, leans = _memories(position), _leans(position, readings)
    faces = []
    standing_odds = [0.0, 0.0, 0.0]
    for rank, (face, quantity) in enumerate(zip(FACES, lowest, strict=True)):
        held = cup_score(hand, face, party)
        plain, trusting = (
            [at_least(quantity - 1 + column - held, tail) for column in range(COLUMNS)]
            for tail in (hidden_tail(position, face, 1.0), hidden_tail(position, face, TRUST))
        )
        surplus = LEAN_DICE * sum(sqrt(counts[seat]) * leans[seat][rank] for seat in range(1, players))
        read = _rough_odds(quantity - 1 - held - surplus, dice - counts[0], face)
        stands = bool(history) and rank == standing
        if stands:
            standing_odds = [plain[0], trusting[0], read[0]]
        faces.append(
            [
                *(held >= mark for mark in HELD_MARKS),
                held / 4,
                face == WILD,
                stands,
                quantity > min(lowest),
                rank / 5,
                (rank - standing - 1) % len(FACES) / 5,
                (quantity - dice / (6 if face == WILD else 3)) / 3,
                (quantity - held) / 5,
                *read,
                surplus / 2,
                *(leans[seat][rank] for seat in seats),
                *plain,
                *trusting,
                *(value for seat in seats for value in memories[seat][rank]),
                *(
                    sum(memories[seat][rank][kind] * counts[seat] for seat in range(2, players - 1))
                    / STARTING_DICE
                    for kind in Memory
                ),
            ]
        )
    table = [
        1,
        party,
        *(players >= mark for mark in PLAYER_MARKS),
        *(counts[seat] >= mark for seat in seats for mark in DICE_MARKS),
        dice / 10,
        *(len(history) >= mark for mark in MOVE_MARKS),
        len(history) < players,
        history[-1][0] / dice if history else 0,
        *standing_odds,
        *(
            sqrt(now) - sqrt(prior)
            for seat in seats
            for now, prior in zip(readings[seat], PRIOR, strict=True)
        ),
    ]
    return faces, table


def _memories(position: Position) -> list[list[list[float]]]:
    """[seat][face][Memory]"""
    players, dice = len(position.counts), sum(position.counts)
    memories = [[[0.0] * len(Memory) for _ in FACES] for _ in range(players)]
    for move, (quantity, named) in enumerate(position.history):
        lowest = lowest_quantities(position.history[move - 1] if move else None, players)
        for face, cheapest, memory in zip(FACES, lowest, memories[position.bidder(move)], strict=True):
            memory[Memory.LATEST] = face == named
            if face == named:
                memory[Memory.NAMED] += 0.5
                memory[Memory.FIRST] += move < players
                memory[Memory.HEIGHT] = 2 * quantity / dice
                memory[Memory.JUMP] = (quantity - cheapest) / 2
            elif cheapest < quantity:
                memory[Memory.PASSED] += 0.5
    return [[[min(value, 2) for value in memory] for memory in by_face] for by_face in memories]


def _leans(position: Position, readings: Sequence[Reading]) -> list[list[float]]:
    """[seat][face]: how far the seat's bids speak for its holding the face, given how candid it has been."""
    players = len(position.counts)
    leans = [[0.0] * len(FACES) for _ in range(players)]
    said = set()
    for move, (quantity, named) in enumerate(position.history):
        seat = position.bidder(move)
        weight = candour(readings[seat], stage_of(move, players))
        lowest = lowest_quantities(position.history[move - 1] if move else None, players)
        for rank, face in enumerate(FACES):
            if face == named:
                leans[seat][rank] += weight / 2 if (seat, face) in said else weight
            elif lowest[rank] <= quantity:
                leans[seat][rank] -= weight * PASSED_OVER
        said.add((seat, named))
    return leans


def _rough_odds(missing: float, hidden: int, face: int) -> list[float]:
    """The chance that `hidden` dice add `missing`, and one more each column, by a bell curve."""
    share = 1 / 6 if face == WILD else 1 / 3
    spare, spread = hidden * share + 0.5 - missing, sqrt(hidden * share * (1 - share))
    return [0.5 + 0.5 * tanh(0.85 * (spare - column) / spread) for column in range(READ_COLUMNS)]
