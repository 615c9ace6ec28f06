"""Saves that put a dice game at a chosen moment."""

from base.codec import write_json
from bots.liars_dice import Level
from engine.liars_dice.bids import Bid
from engine.liars_dice.match import Bidding, Match
from ui.games.liars_dice import saves as liar
from ui.games.seven_eight_nine import saves as seven
from ui.play.tasks.saves import TASKS


def liar_at(*cups, opener=0, bids=(), party=False, level=Level.MEDIUM, coach=False):
    """`liar_at("145", "22", opener=1, bids=[(2, 2)])`: the person holds the first cup."""
    dice = tuple(tuple(map(int, cup)) for cup in cups)
    match = Match(party, Bidding(dice, opener, tuple(Bid(*bid) for bid in bids)))
    return {
        liar.SITTING.key: liar.SITTING.dump(liar.Sitting(level, match)),
        liar.SET_UP.key: liar.SET_UP.dump(liar.SetUp(coach=coach)),
    }


def seven_at(names, *sums, rounds=10, tasks=()):
    """In version 1 of the format, which says it in fewer words."""
    rolls = [(total // 2, total - total // 2) for total in sums]
    data = {"names": names, "game": {"players": len(names), "rounds": rounds, "rolls": rolls}, "dealt": []}
    text = write_json({"version": 1, "data": data})
    return {seven.GAME.key: text, TASKS.key: TASKS.dump(tuple(tasks))}
