"""A position as the master's network is told it: numbers about each face, and about the whole table.

The trained weights depend on their order and scale, so a change here needs new training.
"""

from enum import IntEnum

from bots.liars_dice.odds import at_least, hidden_tail
from bots.liars_dice.position import Position, lowest_quantities
from engine.liars_dice.bids import FACES, WILD
from engine.liars_dice.scoring import cup_score

COLUMNS = 6  # the quantities considered on a face, starting one below its cheapest bid
TRUST = 2.5

# A count is told as whether it reaches each of its marks, which a small network learns from more easily.
HELD_MARKS = (1, 2, 3, 4, 5)
DICE_MARKS = (2, 3, 4, 5)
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


def describe(position: Position) -> tuple[list[list[float]], list[float]]:
    """The inputs for each of FACES, and those for the table."""
    hand, counts, history, party = position
    players, dice, standing = len(counts), sum(counts), standing_rank(position)
    lowest = lowest_quantities(history[-1] if history else None, players)
    # The mover, the last bidder, the next player, and the one opposite or else an empty seat.
    seats = (0, players - 1, 1, 2 if players == 4 else players)
    memories = _memories(position)
    faces = []
    standing_odds = [0.0, 0.0]
    for rank, (face, quantity) in enumerate(zip(FACES, lowest, strict=True)):
        held = cup_score(hand, face, party)
        plain, trusting = (
            [at_least(quantity - 1 + column - held, tail) for column in range(COLUMNS)]
            for tail in (hidden_tail(position, face, 1.0), hidden_tail(position, face, TRUST))
        )
        stands = bool(history) and rank == standing
        if stands:
            standing_odds = [plain[0], trusting[0]]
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
                *plain,
                *trusting,
                *(min(value, 2) for seat in seats for value in memories[seat][rank]),
            ]
        )
    table = [
        1,
        party,
        players > 2,
        players > 3,
        *((*counts, 0)[seat] >= mark for seat in seats for mark in DICE_MARKS),
        dice / 10,
        *(len(history) >= mark for mark in MOVE_MARKS),
        len(history) < players,
        history[-1][0] / dice if history else 0,
        *standing_odds,
    ]
    return faces, table


def _memories(position: Position) -> list[list[list[float]]]:
    """[seat][face][Memory], with one more seat that is empty."""
    players, dice = len(position.counts), sum(position.counts)
    memories = [[[0.0] * len(Memory) for _ in FACES] for _ in range(players + 1)]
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
    return memories
