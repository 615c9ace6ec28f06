"""The scripted opponents of training: one way to play, with traits that make many characters of it."""

from enum import IntEnum

import numpy as np

from bots.liars_dice.styles import Pick
from train_dice.rounds import ONES, RANKS, Turn
from train_dice.tails import TRUSTS, Bools, Floats, Ints


class Trait(IntEnum):
    MASTER = 0  # a network plays this seat, and the other traits mean nothing
    HUNTER = 1  # likewise
    THUMB = 2  # compares a bid with the average roll, and knows no odds
    TRUST = 3  # an index into TRUSTS
    WEIGHS = 4  # challenges when that is safer than raising, not when the bid is under even odds
    DOUBT = 5  # added to the appeal of a challenge
    BLUFF = 6  # the chance of naming any face that is half as safe as the best
    NOISE = 7  # how roughly it compares faces
    LOYALTY = 8  # added to the appeal of the standing face
    CANDOUR = 9  # added to a face's appeal for each die of it in the cup
    LEAP = 10  # the chance of bidding as high as stays likely
    WHIM = 11  # the chance of a bid one higher than it meant
    FLOURISH = 12  # the same, for the opening bid alone
    TRICK_OPENING = 13  # at each Stage, the chance of picking the face by a trick
    TRICK_REPLY = 14
    TRICK_LATER = 15
    LEAST = 16  # the trick, as the Pick of that name. With none of these it is any face
    MIDDLE = 17
    MOST = 18
    STANDING = 19
    ONES = 20  # the trick is to name ones or, below 0, never to name them


def character(**traits: float) -> Floats:
    return np.array([traits.get(trait.name.lower(), 0) for trait in Trait], np.float32)


MASTER = character(master=1)
HUNTER = character(hunter=1)
COUNTER = character(thumb=1)
CALCULATOR = character(weighs=1)
READER = character(weighs=1, trust=1, bluff=0.15)


def strangers(count: int, rng: np.random.Generator) -> Floats:
    """Characters drawn at random, a few of whom always challenge or always add one."""

    def sometimes(share: float, low: float, high: float) -> Floats:
        return (rng.uniform(low, high, count) * (rng.random(count) < share)).astype(np.float32)

    traits = np.zeros((len(Trait), count), np.float32)
    traits[Trait.THUMB] = rng.random(count) < 0.15
    traits[Trait.TRUST] = rng.integers(len(TRUSTS), size=count)
    traits[Trait.WEIGHS] = (rng.random(count) < 0.65) * (1 - traits[Trait.THUMB])
    traits[Trait.DOUBT] = sometimes(0.7, -0.25, 0.15) + sometimes(0.03, 1, 1) - sometimes(0.02, 1, 1)
    traits[Trait.BLUFF] = sometimes(0.7, 0, 0.45)
    traits[Trait.NOISE] = sometimes(0.5, 0, 0.1)
    traits[Trait.LOYALTY] = sometimes(0.3, 0, 0.25) + sometimes(0.05, 2, 2)
    traits[Trait.CANDOUR] = sometimes(0.3, 0, 0.15)
    traits[Trait.LEAP] = sometimes(0.4, 0, 1)
    traits[Trait.WHIM] = sometimes(0.3, 0, 0.2)
    return traits.T


def tricksters(count: int, rng: np.random.Generator) -> Floats:
    """Characters who mostly play the odds, but pick the faces of some bids by a trick."""
    traits = np.where(rng.random((count, 1)) < 0.25, strangers(count, rng), READER).T
    traits[Trait.BLUFF] *= rng.random(count) < 0.3
    stages = np.array([(1, 1, 0), (1, 0, 0), (1, 1, 1), (0, 0, 1), (0, 1, 1), (0, 0, 0)])
    when = rng.choice(stages, count, p=(0.52, 0.2, 0.1, 0.05, 0.05, 0.08))
    often = np.where(rng.random(count) < 0.8, 1, rng.uniform(0.3, 0.8, count))
    traits[Trait.TRICK_OPENING : Trait.TRICK_LATER + 1] = when.T * often
    trick = rng.choice(6, count, p=(0.52, 0.12, 0.07, 0.05, 0.06, 0.18))
    traits[Trait.LEAST :] = trick == np.arange(5)[:, None]
    traits[Trait.ONES] -= (traits[Trait.ONES] == 0) & (rng.random(count) < 0.65)
    traits[Trait.FLOURISH] = rng.random(count) < 0.12
    return traits.T


def play(turn: Turn, characters: Floats, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """The face and column that each of `characters` plays."""
    rounds, tables, traits = turn.rounds, turn.tables, characters.T
    each = np.arange(len(tables))
    legal, held, thumb = turn.legal(), turn.held(turn.seat), traits[Trait.THUMB] > 0

    def happens(trait: Trait) -> Bools:
        return np.asarray(rng.random(len(tables)) < traits[trait])

    hidden = rounds.dice[tables] - rounds.counts[tables, turn.seat]
    slack = (held + hidden / np.where(RANKS == ONES, 6, 3))[..., None] - turn.quantities()
    safety = np.where(thumb[:, None], 0.5 + 0.2 * slack, turn.odds(traits[Trait.TRUST].astype(np.int64)))
    cheapest = np.where(legal[..., 1], safety[..., 1], -99)
    best = cheapest.max(axis=0)

    # Between equals, one who counts by thumb takes the lowest bid, and the others take any.
    luck = rng.random(cheapest.shape)
    appeal = cheapest + np.where(thumb, -1e-5 * (turn.lowest * len(RANKS) + RANKS), 1e-6 * luck)
    appeal += traits[Trait.NOISE] * rng.standard_normal(cheapest.shape)
    appeal += traits[Trait.LOYALTY] * turn.standing + traits[Trait.CANDOUR] * held
    bluff = np.where(cheapest >= np.minimum(best / 2, best), luck, -1)
    face = np.where(happens(Trait.BLUFF), bluff, appeal).argmax(axis=0)
    tricks = rng.random(len(tables)) < traits[Trait.TRICK_OPENING + turn.stage, each]
    face = np.where(tricks, (_trick_appeal(turn, traits) + luck).argmax(axis=0), face)

    column = 1 + happens(Trait.LEAP) * (safety[face, each, 2:] > 0.6).sum(axis=-1) + happens(Trait.WHIM)
    column += happens(Trait.FLOURISH) & (rounds.moves == 0)
    column = np.minimum(column, legal[face, each, 1:].sum(axis=-1))
    if not rounds.moves:
        return face, column
    standing = rounds.face[tables]
    doubt = 1 - safety[standing, each, 0] + traits[Trait.DOUBT]
    challenges = (doubt > np.where(traits[Trait.WEIGHS], best, 0.5) + 1e-6) | (column == 0)
    return np.where(challenges, standing, face), np.where(challenges, 0, column)


def _trick_appeal(turn: Turn, traits: Floats) -> Floats:
    """[face, table], in steps too large for luck to cross."""
    appeal = 8 * turn.picks[Pick.ANY] + 2 * (RANKS == ONES) * traits[Trait.ONES]
    for pick in (Pick.LEAST, Pick.MIDDLE, Pick.MOST, Pick.STANDING):
        appeal += turn.picks[pick] * traits[Trait[pick.name]]
    return np.asarray(appeal)
