"""How likely a bid is to be true, given one's own cup and nothing else that is hidden."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod

from bots.liars_dice.position import Claim, Position
from engine.liars_dice.bids import FACES, WILD, Bid
from engine.liars_dice.scoring import Cup, cup_score, matches
from engine.liars_dice.table import View

# A closed cup: its dice, and how many times likelier each matching die makes it. At 1 it is a fair roll.
ClosedCup = tuple[int, float]


def chance(view: View, bid: Bid) -> float:
    """The exact chance that `bid` is true, party bonuses included, taking nobody at their word.

    It is exactly 1 only if the viewer's cup is enough, and exactly 0 only if no roll is.
    """
    closed = [(count, 1.0) for seat, count in enumerate(view.counts) if seat != view.seat]
    missing = bid.quantity - cup_score(view.hand, bid.face, view.party)
    return at_least(missing, tail(closed, bid.face, view.party))


def possible(view: View, bid: Bid) -> bool:
    """False if `bid` cannot be true even when every hidden die and every bonus helps."""
    return chance(view, bid) > 0


def belief(position: Position, bid: Claim, trust: float = 1.0) -> float:
    """The chance of `bid` if each matching die makes a player `trust` times likelier to name its face."""
    quantity, face = bid
    missing = quantity - cup_score(position.hand, face, position.party)
    return at_least(missing, hidden_tail(position, face, trust))


def hidden_tail(position: Position, face: int, trust: float) -> tuple[float, ...]:
    """`tail` for the opponents' cups, trusting those who have named `face` in this round."""
    backers = {position.bidder(move) for move, bid in enumerate(position.history) if bid[1] == face}
    closed = [(dice, trust if seat in backers else 1.0) for seat, dice in enumerate(position.counts) if seat]
    return tail(closed, face, position.party)


def tail(cups: Iterable[ClosedCup], face: int, party: bool) -> tuple[float, ...]:
    """The chance that the cups add at least 0, 1, 2... to `face`, up to the most that they can add."""
    # Every face but the wild one has the same odds, so one of them stands for the rest in the cache.
    return _tail(tuple(sorted(cups)), WILD if face == WILD else FACES[0], party)


def at_least(missing: int, chances: tuple[float, ...]) -> float:
    if missing <= 0:
        return 1.0
    return chances[missing] if missing < len(chances) else 0.0


@cache
def rolls(dice: int) -> dict[Cup, float]:
    """Every sorted cup of so many dice, with its chance."""
    return {
        cup: _orders(cup) / len(FACES) ** dice for cup in combinations_with_replacement(sorted(FACES), dice)
    }


def _orders(cup: Cup) -> float:
    """In how many orders the cup's dice can be rolled."""
    return factorial(len(cup)) / prod(factorial(cup.count(face)) for face in set(cup))


@cache
def _tail(cups: tuple[ClosedCup, ...], face: int, party: bool) -> tuple[float, ...]:
    return tuple(accumulate(reversed(_totals(cups, face, party))))[::-1]


@cache
def _totals(cups: tuple[ClosedCup, ...], face: int, party: bool) -> list[float]:
    """The chance that the cups add exactly 0, 1, 2... Sets of cups that begin alike share the work."""
    if not cups:
        return [1.0]
    totals, scores = _totals(cups[:-1], face, party), _scores(*cups[-1], face, party)
    merged = [0.0] * (len(totals) + max(scores))
    for total, so_far in enumerate(totals):
        for score, share in scores.items():
            merged[total + score] += so_far * share
    return merged


@cache
def _scores(dice: int, trust: float, face: int, party: bool) -> dict[int, float]:
    """What one closed cup may add to `face`, with the chance of each."""
    weights: dict[int, float] = {}
    # Only ones and the face matter, so one other face stands for all the rest.
    other = FACES[1] if face == FACES[0] else FACES[0]
    sides = {WILD: 1, face: 1, other: len(FACES) - len({WILD, face})}
    for cup in combinations_with_replacement(sides, dice):
        share = _orders(cup) * prod(sides[die] for die in cup)
        score = cup_score(cup, face, party)
        weights[score] = weights.get(score, 0.0) + share * trust ** matches(cup, face)
    whole = sum(weights.values())
    return {score: weight / whole for score, weight in weights.items()}
