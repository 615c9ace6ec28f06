"""bots.liars_dice.reading for whole arrays."""

import numpy as np

from bots.liars_dice import styles
from train_dice.rounds import PICKS, Rounds, Turn
from train_dice.tails import Floats, Ints

UNREAD = np.array(styles.PRIOR, np.float32)

_JUMP_RATES = np.array([style.rates for style in styles.JUMP_STYLES]).T
_, _TRUSTS, _WEIGHS, _EAGERNESS, _BLUR = np.array(styles.CHALLENGE_STYLES, np.float32).T


def observe(turn: Turn, face: Ints, column: Ints) -> None:
    """Adds the moves to the evidence that the showdown will bring out."""
    each, bids, stage = np.arange(len(face)), column[:, None] > 0, turn.stage
    likelihood = np.ones((len(face), len(UNREAD)), np.float32)

    picked = (turn.picks[:, face, each] / np.maximum(turn.picks.sum(axis=1), 1)).T
    by_stage = (picked @ PICKS.reshape(-1, len(styles.Pick)).T).reshape(len(face), -1, len(styles.Stage))
    likelihood[:, styles.FACE] = np.where(bids, by_stage[each, :, stage], 1)
    jumps = np.where(column[:, None] > 1, _JUMP_RATES[stage], 1 - _JUMP_RATES[stage])
    likelihood[:, styles.JUMP] = np.where(bids, jumps, 1)

    if turn.rounds.moves:
        legal, standing = turn.picks[styles.Pick.ANY], turn.rounds.face[turn.tables]
        both, kind = (turn.plain, turn.trusting), _TRUSTS.astype(int)
        doubt = 1 - np.column_stack([odds[standing, each, 0] for odds in both])[:, kind]
        safest = np.column_stack([(odds[..., 1] * legal).max(axis=0) for odds in both])[:, kind]
        urge = np.tanh((doubt + _EAGERNESS - np.where(_WEIGHS, safest, 0.5)) / (2 * _BLUR))
        chance = 0.5 + (0.5 - styles.SLIP) * np.where(bids, -urge, urge)
        likelihood[:, styles.CHALLENGE] = np.where(legal.any(axis=0)[:, None], chance, 1)
    turn.rounds.evidence[turn.tables, turn.seat] *= likelihood


def after_showdown(rounds: Rounds) -> Floats:
    """The readings for the next round, as [table, seat, style]."""
    readings = rounds.readings * rounds.evidence
    for habit in styles.HABITS:
        readings[..., habit] /= readings[..., habit].sum(axis=-1, keepdims=True)
    return np.asarray(UNREAD + (1 - styles.DRIFT) * (readings - UNREAD), np.float32)
