"""Phrases that several of the game's screens use."""

from collections.abc import Sequence

from engine.seven_eight_nine.game import Outcome, Throw
from ui.core.screen import Context
from ui.core.text import Plural, Text

PLAYER = Text("Игрок {number}", "Player {number}")
OUR_TASKS = Text("Наши задания", "Our tasks")
TASK_COUNT = Plural(("{n} задание", "{n} задания", "{n} заданий"), ("{n} task", "{n} tasks"))

_PASSES = Text("Мимо! Банк не тронут", "A miss! The bank is untouched")
_ADDS = Text("Одно задание — в банк", "One task goes in the bank")
_EMPTY = Text("Повезло: банк пуст", "Lucky: the bank is empty")
_TAKES = Text("{name} берёт {tasks}", "{name} takes {tasks}")


def labels(names: Sequence[str], ctx: Context) -> list[str]:
    """The names to show: none is blank, and namesakes are numbered."""
    shown: list[str] = []
    for number, typed in enumerate(names, 1):
        label = name = " ".join(typed.split()) or ctx.say(PLAYER, number=number)
        copy = 1
        while label.casefold() in map(str.casefold, shown):
            copy += 1
            label = f"{name} ({copy})"
        shown.append(label)
    return shown


def outcome(throw: Throw, name: str, ctx: Context) -> str:
    if throw.taken:
        return ctx.say(_TAKES, name=name, tasks=ctx.say(TASK_COUNT, n=throw.taken))
    return ctx.say({Outcome.PASS: _PASSES, Outcome.ADD: _ADDS}.get(throw.outcome, _EMPTY))
