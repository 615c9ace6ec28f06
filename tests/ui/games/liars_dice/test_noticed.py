"""The review's account of the person's habits."""

from base.codec import write_json
from bots.liars_dice.observations import Habit
from tests.support.device import Device
from tests.support.liar_device import text
from ui.games.liars_dice import noticed, saves


def after_false_openings(rounds):
    """The person holds only twos, opens on sixes, and loses a die each time."""
    bids = [{"quantity": 2, "face": 6}]
    lost = [
        {"cups": [[2] * (5 - n), [3] * 5], "opener": 0, "bids": bids, "party": False} for n in range(rounds)
    ]
    phase = {"type": "Bidding", "cups": [[2] * (5 - rounds), [3] * 5], "opener": 0, "bids": []}
    data = {"level": "master", "match": {"party": False, "phase": phase, "rounds": lost}}
    return Device("/liar/review", {saves.SOLO.key: write_json({"version": 1, "data": data})})


def test_the_review_names_a_habit_with_its_count():
    said = text(after_false_openings(4), "liar-noticed")
    assert "Вы начинаете с обмана" in said
    assert "самую редкую у вас грань: 4 из 4" in said


def test_the_review_makes_no_habit_of_one_round():
    assert noticed.NOTHING.ru in text(after_false_openings(1), "liar-noticed")


def test_every_habit_has_its_words():
    assert set(noticed.HABITS) == set(Habit)
