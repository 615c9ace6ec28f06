from collections import Counter
from itertools import product

import pytest

from bots.liars_dice.odds import belief, chance, possible
from bots.liars_dice.position import Position
from engine.liars_dice.bids import FACES, Bid
from engine.liars_dice.scoring import cup_score
from engine.liars_dice.table import View


def seen(hand, others, party=False):
    return View(seat=0, party=party, hand=hand, counts=(len(hand), *others), opener=0, bids=(), turn=0)


@pytest.mark.parametrize("party", [False, True])
@pytest.mark.parametrize("others", [(1,), (2,), (5,), (1, 1), (3, 2), (2, 0, 2), (1, 2, 1)])
def test_the_odds_equal_a_count_of_every_possible_roll(others, party):
    tables = list(product(*(product(FACES, repeat=dice) for dice in others)))
    for face in FACES:
        hidden = Counter(sum(cup_score(cup, face, party) for cup in cups) for cups in tables)
        for hand, quantity in product([(4,), (1, 1), (1, 4, 4), (2, 3, 3, 5, 6)], range(1, 15)):
            own = cup_score(hand, face, party)
            true = sum(rolls for score, rolls in hidden.items() if own + score >= quantity)
            view, bid = seen(hand, others, party), Bid(quantity, face)
            assert chance(view, bid) == pytest.approx(true / len(tables), abs=1e-12)
            assert possible(view, bid) == (true > 0)
            assert (chance(view, bid) == 1) == (true == len(tables))


def test_a_bonus_makes_possible_what_the_dice_alone_cannot():
    assert not possible(seen((2, 3), (1,)), Bid(3, 5))
    assert chance(seen((2, 3), (1,), party=True), Bid(3, 5)) == pytest.approx(1 / 3)


def test_the_longest_shot_is_still_possible():
    assert chance(seen((1,) * 5, (5, 5, 5)), Bid(20, 1)) == pytest.approx(6**-15, abs=0, rel=1e-9)


def test_trust_raises_the_odds_only_of_a_face_that_an_opponent_named():
    position = Position((2, 3, 6), (3, 4), ((2, 4), (2, 5)), party=False)
    assert belief(position, (3, 5), trust=2.5) > belief(position, (3, 5))
    assert belief(position, (3, 4), trust=2.5) == belief(position, (3, 4))
