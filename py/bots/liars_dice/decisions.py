"""A finished round, move by move: what each player knew, and what they made of it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bots.liars_dice.levels import TRUST
from bots.liars_dice.odds import at_least, tail
from bots.liars_dice.position import lowest_quantities
from bots.liars_dice.styles import TIE, Pick, Stage
from engine.liars_dice.bids import FACES, WILD, Bid
from engine.liars_dice.scoring import Cup, cup_score
from engine.liars_dice.table import Showdown


class Odds(NamedTuple):
    """How the bids looked to the player."""

    standing: float | None  # the chance of the bid on the table, if there was one
    raises: dict[int, float]  # by face, the chance of its cheapest bid, where one was left


class Decision(NamedTuple):
    seat: int
    stage: Stage
    plain: Odds
    trusting: Odds  # expecting players to hold the faces they name
    picks: tuple[Sequence[int], ...]  # the faces that each Pick left
    face: int | None  # None for a challenge
    jumped: bool  # the bid was higher than its face needed


def stage_of(move: int, players: int) -> Stage:
    return Stage.LATER if move >= players else Stage.REPLY if move else Stage.OPENING


@lru_cache(maxsize=64)
def decisions(past: Showdown) -> tuple[Decision, ...]:
    """Every move of the round, the challenge last."""
    counts, dice = past.counts, sum(past.counts)
    live = [seat for seat, count in enumerate(counts) if count]
    held = {seat: {face: cup_score(past.cups[seat], face, past.party) for face in FACES} for seat in live}
    backers: dict[int, frozenset[int]] = dict.fromkeys(FACES, frozenset())
    found: list[Decision] = []
    standing: Bid | None = None
    for move, bid in enumerate((*past.bids, None)):
        seat = past.speaker(move)
        lowest = lowest_quantities((standing.quantity, standing.face) if standing else None, len(live))
        both = []
        for believed in (dict.fromkeys(FACES, frozenset[int]()), backers):
            raises, stands = {}, None
            for face, quantity in zip(FACES, lowest, strict=True):
                chances = _tail(counts, seat, believed[face], face == WILD, past.party)
                if quantity <= dice:
                    raises[face] = at_least(quantity - held[seat][face], chances)
                if standing and face == standing.face:
                    stands = at_least(standing.quantity - held[seat][face], chances)
            both.append(Odds(stands, raises))
        plain, trusting = both
        picks = _picks(past.cups[seat], standing, plain.raises, trusting.raises) if bid else ()
        jumped = bid is not None and bid.quantity > lowest[FACES.index(bid.face)]
        stage = stage_of(move, len(live))
        found.append(Decision(seat, stage, plain, trusting, picks, bid.face if bid else None, jumped))
        if standing := bid:
            backers[standing.face] |= {seat}
    return tuple(found)


@lru_cache(maxsize=512)
def _tail(
    counts: tuple[int, ...], seat: int, backers: frozenset[int], wild: bool, party: bool
) -> tuple[float, ...]:
    others = (other for other, dice in enumerate(counts) if dice and other != seat)
    closed = [(counts[other], TRUST if other in backers else 1.0) for other in others]
    return tail(closed, WILD if wild else FACES[0], party)


def _picks(
    cup: Cup, standing: Bid | None, plain: dict[int, float], trusting: dict[int, float]
) -> tuple[Sequence[int], ...]:
    legal = list(plain)
    shown = [cup.count(face) for face in FACES if face != WILD]
    most, least = max(shown), min(shown)
    safest, likeliest = max(trusting.values()), max(plain.values())
    middle = {face for face in FACES if least < cup.count(face) < most}
    rarest = [face for face in legal if cup.count(face) <= least]
    picks = {
        Pick.SAFEST: [face for face in legal if trusting[face] >= safest - TIE],
        Pick.LIKELIEST: [face for face in legal if plain[face] >= likeliest - TIE],
        Pick.PLAUSIBLE: [face for face in legal if trusting[face] >= safest / 2 - TIE],
        Pick.MOST: [face for face in legal if cup.count(face) >= most],
        Pick.MIDDLE: [face for face in legal if face in middle] if middle else rarest,
        Pick.LEAST: rarest,
        Pick.STANDING: [standing.face] if standing and standing.face in plain else [],
        Pick.ANY: legal,
    }
    return tuple(faces or legal for faces in picks.values())
