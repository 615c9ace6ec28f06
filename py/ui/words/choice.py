"""The controls for words and timers."""

from dataclasses import dataclass, replace

from engine.codenames.actions import ChooseWords, SetTimers
from engine.codenames.settings import LEVELS, MAX_SOURCES, TIMER_CHOICES, Seconds, WordChoice
from engine.codenames.view import Permit, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import texts
from ui.games.codenames.people import Do
from ui.games.codenames.sheets import CLOSE
from ui.kit import common
from ui.kit.widgets import button, chip, choice, dialog
from ui.words import packs
from ui.words.lists.saves import LISTS

CLUE_TIMER = Text("Время на подсказку, с", "Seconds for a clue")
GUESS_TIMER = Text("Время на отгадки, с", "Seconds for guesses")
BONUS = Text("Каждый свой агент добавляет 15 секунд.", "Each of your own agents adds 15 seconds.")
TIME = Text("Время", "Time")
BOTH_TIMERS = Text("На подсказку: {clue}. На отгадки: {guess}.", "For a clue: {clue}. For guesses: {guess}.")
SECONDS = Text("{n} секунд", "{n} seconds")
UNTIMED = Text("сколько угодно", "no limit")
OFF = Text("Нет", "Off")
RUSSIAN = Text("Наборы", "Russian packs")
ALL = Text("Все наборы", "All packs")
APART = Text("Отдельно", "Other packs")
OWN = Text("Свои списки", "Your own lists")
NEW_LIST = Text("Новый список", "New list")
FAMILIARITY = Text("Сложность", "Difficulty")
LEVEL_NAMES = {1: Text("Простые", "Easy"), 2: Text("Средние", "Medium"), 3: Text("Сложные", "Hard")}
NOTHING = Text("Ничего не выбрано", "Nothing chosen")


@dataclass(frozen=True)
class NewList:
    pass


def timers(view: View, ctx: Context) -> Child:
    chosen = view.settings.timers
    if Permit.SET_TIMERS not in view.may:
        clue, guess = (ctx.say(SECONDS, n=n) if n else ctx.say(UNTIMED) for n in (chosen.clue, chosen.guess))
        return h("", h("h2.label", ctx.say(TIME)), h("p", ctx.say(BOTH_TIMERS, clue=clue, guess=guess)))
    options: list[tuple[Seconds | None, Child]] = [
        (None, ctx.say(OFF)),
        *((n, str(n)) for n in TIMER_CHOICES),
    ]
    return [
        choice(
            ctx.say(CLUE_TIMER),
            options,
            chosen.clue,
            lambda n: Do(SetTimers(replace(chosen, clue=n))),
        ),
        choice(
            ctx.say(GUESS_TIMER),
            options,
            chosen.guess,
            lambda n: Do(SetTimers(replace(chosen, guess=n))),
            hint=ctx.say(BONUS) if chosen.guess else "",
        ),
    ]


def summary(words: WordChoice, ctx: Context) -> str:
    everything = words.packs >= packs.RUSSIAN_FAMILY.keys()
    named = packs.OTHERS if everything else packs.PACKS
    sources = [ctx.say(ALL)] if everything else []
    sources += [ctx.say(name) for pack, name in named.items() if pack in words.packs]
    levels = [ctx.say(LEVEL_NAMES[level]).lower() for level in LEVELS if level in words.levels]
    narrowed = f" ({', '.join(levels)})" if words.packs and 0 < len(levels) < len(LEVELS) else ""
    return (", ".join([*sources, *sorted(words.lists)]) or ctx.say(NOTHING)) + narrowed


def words_dialog(words: WordChoice, tally: str, ctx: Context) -> Node:
    def group(label: Text, *chips: Child) -> Node:
        return h("fieldset.field", h("legend.label", ctx.say(label)), h(".chips", chips))

    def pack_chips(names: dict[str, Text]) -> list[Node]:
        return [
            chip(
                ctx.say(name),
                pack in words.packs,
                Do(ChooseWords(replace(words, packs=words.packs ^ {pack}))),
            )
            for pack, name in names.items()
        ]

    family = frozenset(packs.RUSSIAN_FAMILY)
    everything = words.packs >= family
    toggled = (words.packs - family) | WordChoice().packs if everything else words.packs | family
    levels = [
        chip(
            ctx.say(LEVEL_NAMES[n]),
            n in words.levels,
            Do(ChooseWords(replace(words, levels=words.levels ^ {n}))),
        )
        for n in LEVELS
    ]
    # A list that a former host chose is shown too, so that it can be taken out.
    names = dict.fromkeys([*(own.name for own in ctx.load(LISTS) or ()), *sorted(words.lists)])
    lists = [
        chip(
            name,
            name in words.lists,
            Do(ChooseWords(replace(words, lists=words.lists ^ {name}))),
            disabled=name not in words.lists and len(words.lists) >= MAX_SOURCES,
        )
        for name in names
    ]
    return dialog(
        ctx,
        ctx.say(texts.WORDS),
        group(
            RUSSIAN,
            chip(ctx.say(ALL), everything, Do(ChooseWords(replace(words, packs=toggled)))),
            pack_chips(packs.RUSSIAN_FAMILY),
        ),
        group(APART, pack_chips(packs.OTHERS)),
        group(FAMILIARITY, levels),
        group(OWN, lists, button(ctx.say(NEW_LIST), NewList(), look="quiet", sign="plus")),
        close=CLOSE,
        actions=[
            h("p.code-tally", tally, role="status"),
            button(ctx.say(common.DONE), CLOSE, look="primary"),
        ],
    )
