"""The controls for the two timers."""

from dataclasses import replace

from engine.codenames.actions import SetTimers
from engine.codenames.settings import TIMER_CHOICES, Seconds, Timers
from engine.codenames.view import Permit, View
from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import choice
from ui.play.contract import Act

CLUE_TIMER = Text("Время на подсказку, с", "Seconds for a clue")
GUESS_TIMER = Text("Время на отгадки, с", "Seconds for guesses")
BONUS = Text("Каждый свой агент добавляет 15 секунд.", "Each of your own agents adds 15 seconds.")
TIME = Text("Время", "Time")
BOTH_TIMERS = Text("На подсказку: {clue}. На отгадки: {guess}.", "For a clue: {clue}. For guesses: {guess}.")
SECONDS = Text("{n} секунд", "{n} seconds")
UNTIMED = Text("сколько угодно", "no limit")
OFF = Text("Нет", "Off")


def summary(chosen: Timers, ctx: Context) -> str:
    clue, guess = (ctx.say(SECONDS, n=n) if n else ctx.say(UNTIMED) for n in (chosen.clue, chosen.guess))
    return ctx.say(BOTH_TIMERS, clue=clue, guess=guess)


def view(seen: View, ctx: Context) -> Child:
    chosen = seen.settings.timers
    if Permit.SET_TIMERS not in seen.may:
        return h("", h("h2.label", ctx.say(TIME)), h("p", summary(chosen, ctx)))
    options: list[tuple[Seconds | None, Child]] = [
        (None, ctx.say(OFF)),
        *((n, str(n)) for n in TIMER_CHOICES),
    ]
    return [
        choice(
            ctx.say(CLUE_TIMER),
            options,
            chosen.clue,
            lambda n: Act(SetTimers(replace(chosen, clue=n))),
        ),
        choice(
            ctx.say(GUESS_TIMER),
            options,
            chosen.guess,
            lambda n: Act(SetTimers(replace(chosen, guess=n))),
            hint=ctx.say(BONUS) if chosen.guess else "",
        ),
    ]
