"""What the two networks are told. The player's part repeats bots.liars_dice.features for whole arrays."""

import numpy as np
from numpy.typing import ArrayLike

from bots.liars_dice.features import (
    DICE_MARKS,
    HELD_MARKS,
    LEAN_DICE,
    MOVE_MARKS,
    PLAYER_MARKS,
    READ_COLUMNS,
    TRUST,
)
from engine.liars_dice.bids import MAX_SEATS, STARTING_DICE
from train_dice.reading import UNREAD
from train_dice.rounds import ONES, RANKS, Turn
from train_dice.tails import TRUSTS, Floats, Ints


def player_inputs(turn: Turn) -> tuple[Floats, Floats]:
    """[face, table, input] and [table, input]."""
    rounds, tables = turn.rounds, turn.tables
    players, dice, face = rounds.players[tables], rounds.dice[tables], rounds.face[tables]
    seats = _neighbours(turn)
    held = turn.held(turn.seat)
    plain, trusting, counts = turn.plain, turn.trusting, rounds.counts[tables]
    others = (counts * (np.arange(MAX_SEATS) != turn.seat[:, None])).astype(np.float32)
    surplus = LEAN_DICE * (np.sqrt(others)[:, None] @ rounds.lean[tables])[:, 0].T
    share, hidden = np.where(RANKS == ONES, 1 / 6, 1 / 3), others.sum(axis=1)
    spare, spread = held + hidden * share + surplus + 1.5 - turn.lowest, np.sqrt(hidden * share * (1 - share))
    read = [0.5 + 0.5 * np.tanh(0.85 * (spare - column) / spread) for column in range(READ_COLUMNS)]
    rest = others / STARTING_DICE
    for seat in seats:
        rest[np.arange(len(tables)), seat] = 0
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
        *read,
        surplus / 2,
        *(rounds.lean[tables, seat].T for seat in seats),
    )
    memories = [rounds.memory[tables, seat].transpose(1, 0, 2) for seat in seats]
    crowd, crowded = np.zeros_like(memories[0]), players > len(seats)
    crowd[:, crowded] = np.einsum("ts,tsfm->ftm", rest[crowded], rounds.memory[tables[crowded]])
    whole = _columns(
        1,
        rounds.party[tables],
        *(players >= mark for mark in PLAYER_MARKS),
        *(rounds.counts[tables, seat] >= mark for seat in seats for mark in DICE_MARKS),
        dice / 10,
        *(rounds.moves >= mark for mark in MOVE_MARKS),
        turn.first_lap,
        rounds.quantity[tables] / dice,
        (plain[..., 0] * turn.standing).sum(axis=0),
        (trusting[..., 0] * turn.standing).sum(axis=0),
        (read[0] * turn.standing).sum(axis=0),
    )
    habits = (np.sqrt(rounds.readings[tables, seat]) - np.sqrt(UNREAD) for seat in seats)
    faces = np.concatenate([basics, plain, trusting, *memories, crowd], axis=-1)
    return faces, np.concatenate([whole, *habits], axis=-1)


def secret_inputs(turn: Turn, characters: Floats) -> tuple[Floats, Floats]:
    """What only the critic is told, in the same shapes: the other cups, who is next, and the stakes."""
    _, previous, following = _neighbours(turn)
    total = turn.rounds.held[:, turn.tables].sum(axis=-1)
    held = turn.held(following)
    basics = _columns(
        held / 3, held >= 1, held >= 2, held >= 3, turn.held(previous) / 3, (total - turn.lowest) / 3
    )
    true = turn.quantities() <= total[..., None]
    faces = np.concatenate([basics, true, turn.odds(TRUSTS.index(TRUST), steps=1)], axis=-1, dtype=np.float32)
    stakes = (turn.rounds.stakes[turn.tables, turn.seat, loser] for loser in (previous, following))
    return faces, np.column_stack([characters[turn.tables, following], *stakes])


def _neighbours(turn: Turn) -> tuple[Ints, Ints, Ints]:
    """The mover, the last bidder and the next player."""
    return turn.seat, turn.after(-1), turn.after(1)


def _columns(*columns: ArrayLike) -> Floats:
    stacked = np.empty((len(columns), *np.broadcast_shapes(*map(np.shape, columns))), np.float32)
    for row, column in zip(stacked, columns, strict=True):
        row[...] = column
    return np.moveaxis(stacked, 0, -1)
