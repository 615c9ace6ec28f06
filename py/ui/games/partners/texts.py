"""Phrases that the game's screens share."""

from collections.abc import Iterable

from engine.partners.keys import AGENTS
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.partners.saves import Score
from ui.play.people import People

TURN_COUNT = Plural(("{n} ход", "{n} хода", "{n} ходов"), ("{n} turn", "{n} turns"))
FOUND = Text("Найдено агентов: {n} из {all}", "Agents found: {n} of {all}")
KEY_OF = Text("Ключ: {names}", "Key: {names}")
_ALL_IN = Text("все агенты за {turns}", "every agent in {turns}")
_SOME = Text("{n} из {all} агентов", "{n} of {all} agents")


def names(side: Iterable[str], people: People, ctx: Context) -> str:
    return ", ".join(people.display_name(who, ctx) for who in side)


def score(result: Score, ctx: Context) -> str:
    if result.found == AGENTS:
        return ctx.say(_ALL_IN, turns=ctx.say(TURN_COUNT, n=result.turns))
    return ctx.say(_SOME, n=result.found, all=AGENTS)
