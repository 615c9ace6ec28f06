"""The three plain levels. They see the same things, and differ only in what they make of them."""

from collections.abc import Callable

from bots.liars_dice.odds import belief
from bots.liars_dice.position import Claim, Mix, Position
from engine.liars_dice.bids import FACES, WILD
from engine.liars_dice.scoring import cup_score

TRUST = 2.5  # how much likelier each matching die makes a player to name its face
BLUFF_SHARE = 0.15
BLUFF_SUPPORT = 0.5  # a bluff is at least this safe, beside the safest bid
TIE = 1e-9


def easy(position: Position) -> Mix:
    """Expects an average roll from the other cups, and believes nothing above it."""

    def sixths_to_spare(bid: Claim) -> int:
        quantity, face = bid
        expected = sum(position.counts[1:]) * (1 if face == WILD else 2)
        return expected + len(FACES) * (cup_score(position.hand, face, position.party) - quantity)

    raises = position.cheapest_raises()
    if not raises or (position.history and sixths_to_spare(position.history[-1]) < 0):
        return {None: 1.0}
    return {max(raises, key=sixths_to_spare): 1.0}


def medium(position: Position) -> Mix:
    """Knows the exact odds and takes the safest move, but learns nothing from the bids."""
    return _safest(position, lambda bid: belief(position, bid), bluff_share=0.0)


def hard(position: Position) -> Mix:
    """Expects players to hold the faces they name, and now and then names one that it lacks."""
    return _safest(position, lambda bid: belief(position, bid, TRUST), BLUFF_SHARE)


def _safest(position: Position, chance: Callable[[Claim], float], bluff_share: float) -> Mix:
    safety = {bid: chance(bid) for bid in position.cheapest_raises()}
    if not safety:
        return {None: 1.0}
    best = max(safety.values())
    if position.history and chance(position.history[-1]) + best < 1 - TIE:
        return {None: 1.0}
    mix: Mix = {}
    for share, floor in ((1 - bluff_share, best), (bluff_share, best * BLUFF_SUPPORT)):
        bids = [bid for bid in safety if safety[bid] >= floor - TIE] if share else []
        for bid in bids:
            mix[bid] = mix.get(bid, 0.0) + share / len(bids)
    return mix
