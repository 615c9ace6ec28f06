"""What the master believes of each player's habits: Bayes' rule over `styles`, showdown by showdown.

Say a player's first bid names a face that their cup turns out to lack. A style that does so on purpose
makes that bid some twenty times likelier than an honest one does, and gains weight by that factor. Between
rounds every belief slides a little back to its prior, so a player who changes their ways is soon read anew.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import tanh
from operator import mul

from bots.liars_dice import styles
from bots.liars_dice.decisions import Decision, decisions
from engine.liars_dice.table import Showdown, View

Reading = tuple[float, ...]  # the chance of each style, in the order of `styles.PRIOR`

# The latest rounds that are read, times the players still in. It keeps a move quick after a reload.
RECALL = 30

_CANDOUR = [
    [
        sum(share * styles.CANDOUR[pick] for pick, share in style.picks[stage].items())
        for style in styles.FACE_STYLES
    ]
    for stage in styles.Stage
]


def read(view: View) -> tuple[Reading, ...]:
    """A reading of each player still in, in turn order from the viewer, who is read as the others would."""
    seats = [*range(view.seat, len(view.counts)), *range(view.seat)]
    live = [seat for seat in seats if view.counts[seat]]
    return tuple(_reading(view.rounds[-(RECALL // len(live)) :], seat) for seat in live)


def candour(reading: Reading, stage: styles.Stage) -> float:
    """How much the face of the player's bid says of their cup, on the scale of `styles.CANDOUR`."""
    return float(sum(map(mul, reading[styles.FACE], _CANDOUR[stage])))


@lru_cache(maxsize=16)
def _reading(rounds: tuple[Showdown, ...], seat: int) -> Reading:
    return reduce(_revised, (_evidence(past, seat) for past in rounds), styles.PRIOR)


def _revised(reading: Reading, evidence: Sequence[float]) -> Reading:
    weights = list(map(mul, reading, evidence))
    revised: list[float] = []
    for habit in styles.HABITS:
        scale = (1 - styles.DRIFT) / sum(weights[habit])
        pairs = zip(weights[habit], styles.PRIOR[habit], strict=True)
        revised += [scale * weight + styles.DRIFT * prior for weight, prior in pairs]
    return tuple(revised)


@lru_cache(maxsize=256)
def _evidence(past: Showdown, seat: int) -> list[float]:
    """How likely each style makes all that the seat did in the round."""
    evidence = [1.0] * len(styles.PRIOR)
    for decision in decisions(past, seat):
        evidence = list(map(mul, evidence, _of_face(decision) + _of_challenge(decision) + _of_jump(decision)))
    return evidence


def _of_face(decision: Decision) -> list[float]:
    if decision.face is None:
        return [1.0] * len(styles.FACE_STYLES)
    by_pick = [(decision.face in faces) / len(faces) for faces in decision.picks]
    return [
        sum([share * by_pick[pick] for pick, share in style.picks[decision.stage].items()])
        for style in styles.FACE_STYLES
    ]


def _of_challenge(decision: Decision) -> list[float]:
    sign = 1 if decision.face is None else -1
    likelihoods = []
    for style in styles.CHALLENGE_STYLES:
        standing, raises = decision.trusting if style.trusts else decision.plain
        if standing is None or not raises:  # there was no choice
            return [1.0] * len(styles.CHALLENGE_STYLES)
        bar = max(raises.values()) if style.weighs else 0.5
        urge = tanh((1 - standing + style.eagerness - bar) / (2 * style.blur))
        likelihoods.append(0.5 + (0.5 - styles.SLIP) * sign * urge)
    return likelihoods


def _of_jump(decision: Decision) -> list[float]:
    if decision.face is None:
        return [1.0] * len(styles.JUMP_STYLES)
    rates = (style.rates[decision.stage] for style in styles.JUMP_STYLES)
    return [rate if decision.jumped else 1 - rate for rate in rates]
