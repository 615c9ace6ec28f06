"""Phrases that the game's screens share."""

from engine.partners.keys import AGENTS
from engine.partners.moves import View
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.play.scene import Scene

SIDE_NAMES = (Text("Красный ключ", "The red key"), Text("Синий ключ", "The blue key"))
TURN_COUNT = Plural(("{n} ход", "{n} хода", "{n} ходов"), ("{n} turn", "{n} turns"))
FOUND = Text("Найдено агентов: {n} из {all}", "Agents found: {n} of {all}")
KEY_OF = Text("Ключ: {names}", "Key: {names}")
_ALL_IN = Text("все агенты за {turns}", "every agent in {turns}")
_SOME = Text("{n} из {all} агентов", "{n} of {all} agents")


def names(side: int, scene: Scene[View], ctx: Context) -> str:
    return scene.names(scene.view.game.players(side), ctx)


def score(found: int, turns: int, ctx: Context) -> str:
    if found == AGENTS:
        return ctx.say(_ALL_IN, turns=ctx.say(TURN_COUNT, n=turns))
    return ctx.say(_SOME, n=found, all=AGENTS)
