"""What the two networks are told. The player's part repeats bots.liars_dice.features for whole arrays."""

import numpy as np
from numpy.typing import ArrayLike

from bots.liars_dice.features import DICE_MARKS, HELD_MARKS, MOVE_MARKS, TRUST
from train_dice.rounds import NOBODY, ONES, RANKS, TRUSTS, Floats, Ints, Turn


def player_inputs(turn: Turn) -> tuple[Floats, Floats]:
    """[face, table, input] and [table, input]."""
    rounds, tables = turn.rounds, turn.tables
    players, dice, face = rounds.players[tables], rounds.dice[tables], rounds.face[tables]
    seats = _neighbours(turn)
    held = turn.held(turn.seat)
    plain, trusting = turn.odds(TRUSTS.index(1.0)), turn.odds(TRUSTS.index(TRUST))
    basics = _columns(
        *(held >= mark for mark in HELD_MARKS),
        held / 4,
        RANKS == ONES,
        turn.standing,
        turn.lowest > turn.lowest.min(axis=0),
        RANKS / 5,
        (RANKS - face - 1) % len(RANKS) / 5,
        (turn.lowest - dice / np.where(RANKS == ONES, 6, 3)) / 3,
        (turn.lowest - held) / 5,
    )
    memories = (rounds.memory[tables, seat].transpose(1, 0, 2) for seat in seats)
    whole = _columns(
        1,
        rounds.party[tables],
        players > 2,
        players > 3,
        *(rounds.counts[tables, seat] >= mark for seat in seats for mark in DICE_MARKS),
        dice / 10,
        *(rounds.moves >= mark for mark in MOVE_MARKS),
        turn.first_lap,
        rounds.quantity[tables] / dice,
        (plain[..., 0] * turn.standing).sum(axis=0),
        (trusting[..., 0] * turn.standing).sum(axis=0),
    )
    return np.concatenate([basics, plain, trusting, *memories], axis=-1), whole


def secret_inputs(turn: Turn, characters: Floats) -> tuple[Floats, Floats]:
    """What only the critic is told, in the same shapes: the other cups, who is next, and the stakes."""
    _, previous, following, _ = _neighbours(turn)
    total = turn.rounds.held[:, turn.tables].sum(axis=-1)
    held = turn.held(following)
    basics = _columns(
        held / 3, held >= 1, held >= 2, held >= 3, turn.held(previous) / 3, (total - turn.lowest) / 3
    )
    true = turn.quantities() <= total[..., None]
    faces = np.concatenate([basics, true, turn.odds(TRUSTS.index(1.6), steps=1)], axis=-1, dtype=np.float32)
    stakes = (turn.rounds.stakes[turn.tables, turn.seat, loser] for loser in (previous, following))
    return faces, np.column_stack([characters[turn.tables, following], *stakes])


def _neighbours(turn: Turn) -> tuple[Ints, Ints, Ints, Ints]:
    """The mover, the last bidder, the next player and the one opposite."""
    opposite = np.where(turn.rounds.players[turn.tables] == 4, turn.after(2), NOBODY)
    return turn.seat, turn.after(-1), turn.after(1), opposite


def _columns(*columns: ArrayLike) -> Floats:
    stacked = np.empty((len(columns), *np.broadcast_shapes(*map(np.shape, columns))), np.float32)
    for row, column in zip(stacked, columns, strict=True):
        row[...] = column
    return np.moveaxis(stacked, 0, -1)
