"""A finished round, move by move: what each player knew, and what they made of it."""

from collections.abc import Iterator, Sequence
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
    move: int  # counted from the round's start
    stage: Stage
    plain: Odds
    trusting: Odds  # expecting players to hold the faces they name
    picks: tuple[Sequence[int], ...]  # the faces that each Pick left
    face: int | None  # None for a challenge
    jumped: bool  # the bid was higher than its face needed


def stage_of(move: int, players: int) -> Stage:
    return Stage.LATER if move >= players else Stage.REPLY if move else Stage.OPENING


def decisions(past: Showdown, seat: int) -> Iterator[Decision]:
    """The seat's moves in the round."""
    counts, cup = past.counts, past.cups[seat]
    speakers = [past.speaker(move) for move in range(sum(map(bool, counts)))]
    players = len(speakers)
    held = {face: cup_score(cup, face, past.party) for face in FACES}

    def odds(standing: Bid | None, lowest: dict[int, int], believed: Sequence[Bid]) -> Odds:
        backers: dict[int, tuple[int, ...]] = dict.fromkeys(FACES, ())
        for move, bid in enumerate(believed):
            backers[bid.face] += (speakers[move % players],)
        tails = {face: _tail(counts, seat, backers[face], face == WILD, past.party) for face in FACES}
        return Odds(
            at_least(standing.quantity - held[standing.face], tails[standing.face]) if standing else None,
            {face: at_least(quantity - held[face], tails[face]) for face, quantity in lowest.items()},
        )

    for move in range(speakers.index(seat), len(past.bids) + 1, players) if cup else ():
        standing, stage = past.bids[move - 1] if move else None, stage_of(move, players)
        quantities = lowest_quantities((standing.quantity, standing.face) if standing else None, players)
        lowest = {face: least for face, least in zip(FACES, quantities, strict=True) if least <= sum(counts)}
        plain, trusting = odds(standing, lowest, ()), odds(standing, lowest, past.bids[:move])
        if move == len(past.bids):
            yield Decision(move, stage, plain, trusting, picks=(), face=None, jumped=False)
        else:
            bid, picks = past.bids[move], _picks(cup, standing, plain.raises, trusting.raises)
            yield Decision(move, stage, plain, trusting, picks, bid.face, bid.quantity > lowest[bid.face])


@lru_cache(maxsize=512)
def _tail(
    counts: tuple[int, ...], seat: int, backers: tuple[int, ...], wild: bool, party: bool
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
