"""Phrases that several of the game's screens use."""

from engine.seven_eight_nine.game import Outcome, Throw
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.play.tasks.showing import TASK_COUNT

ROUND_COUNT = Plural(("{n} раунд", "{n} раунда", "{n} раундов"), ("{n} round", "{n} rounds"))

_PASSES = Text("Мимо! Банк не тронут", "A miss! The bank is untouched")
_ADDS = Text("Одно задание — в банк", "One task goes in the bank")
_EMPTY = Text("Повезло: банк пуст", "Lucky: the bank is empty")
_TAKES = Text("{name} берёт {tasks}", "{name} takes {tasks}")


def outcome(throw: Throw, name: str, ctx: Context) -> str:
    if throw.taken:
        return ctx.say(_TAKES, name=name, tasks=ctx.say(TASK_COUNT, n=throw.taken))
    return ctx.say({Outcome.PASS: _PASSES, Outcome.ADD: _ADDS}.get(throw.outcome, _EMPTY))
