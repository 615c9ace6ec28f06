from engine.seven_eight_nine.game import Roll
from engine.seven_eight_nine.rules import RULES
from engine.seven_eight_nine.table import Options

OPTIONS = (Options(rounds=4),)
PEOPLE = range(2, 7)


def offered(view, who, rng):
    return [Roll()] * (who in RULES.standing(view).awaited)


def disguise(state, who, rng):
    return state
