"""The host's options: the two timers, spoken clues and the bots' style."""

from collections.abc import Callable
from dataclasses import astuple, replace

from engine.codenames.options import TIMER_CHOICES, Options, Seconds, Timers
from ui.core.node import Child, Message
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import texts
from ui.kit.widgets import choice, switch
from ui.play.contract import Act

CLUE_TIMER = Text("Время на подсказку, с", "Seconds for a clue")
GUESS_TIMER = Text("Время на отгадки, с", "Seconds for guesses")
BONUS = Text("Каждый свой агент добавляет 15 секунд.", "Each of your own agents adds 15 seconds.")
BOTH_TIMERS = Text("На подсказку: {clue}. На отгадки: {guess}.", "For a clue: {clue}. For guesses: {guess}.")
SECONDS = Text("{n} секунд", "{n} seconds")
UNTIMED = Text("сколько угодно", "no limit")
NO_TIMERS = Text("Без таймеров", "No timers")
OFF = Text("Нет", "Off")
STYLE = Text("Как играют боты-капитаны", "Bot captains' style")
STYLE_HINT = Text(
    "Смелый капитан загадывает больше слов за раз и чаще рискует.",
    "A bold captain links more words at once and takes more risks.",
)
ALOUD = Text("Подсказки вслух", "Spoken clues")
ALOUD_HINT = Text(
    "Если капитана слышно, слово можно не набирать", "A captain who can be heard need not type the word"
)


def summary(options: Options, ctx: Context) -> str:
    if options.timers == Timers():
        return ctx.say(NO_TIMERS)
    clue, guess = (ctx.say(SECONDS, n=n) if n else ctx.say(UNTIMED) for n in astuple(options.timers))
    return ctx.say(BOTH_TIMERS, clue=clue, guess=guess)


def view(options: Options, ctx: Context) -> Child:
    styles, aloud = [(style, ctx.say(name)) for style, name in texts.STYLES.items()], options.spoken_clues
    return [
        timers(options.timers, lambda chosen: Act(replace(options, timers=chosen)), ctx),
        choice(
            ctx.say(STYLE),
            styles,
            options.style,
            lambda style: Act(replace(options, style=style)),
            hint=ctx.say(STYLE_HINT),
        ),
        switch(
            ctx.say(ALOUD), aloud, Act(replace(options, spoken_clues=not aloud)), hint=ctx.say(ALOUD_HINT)
        ),
    ]


def timers(chosen: Timers, choose: Callable[[Timers], Message], ctx: Context) -> Child:
    times: list[tuple[Seconds | None, Child]] = [(None, ctx.say(OFF)), *((n, str(n)) for n in TIMER_CHOICES)]
    bonus = ctx.say(BONUS) if chosen.guess else ""
    return [
        choice(ctx.say(CLUE_TIMER), times, chosen.clue, lambda n: choose(replace(chosen, clue=n))),
        choice(
            ctx.say(GUESS_TIMER), times, chosen.guess, lambda n: choose(replace(chosen, guess=n)), hint=bonus
        ),
    ]
