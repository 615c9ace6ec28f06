"""The word game as one device runs it: the player's desk, and the bots if this device has the room.

The parent takes each `Act` and `ActAs` among the effects to the rules, wherever those are.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from engine.codenames.view import View
from ui.core.screen import Context, Step
from ui.games.codenames import bot_turns
from ui.games.codenames import player as desks
from ui.games.codenames.people import People


@dataclass(frozen=True)
class Station:
    desk: desks.Desk = field(default_factory=desks.Desk)
    bots: bot_turns.BotTurns = field(default_factory=bot_turns.BotTurns)


Message = desks.Message | bot_turns.Message


def update(model: Station, message: Message, view: View, people: People, ctx: Context) -> Step[Station]:
    if isinstance(message, bot_turns.Message):
        bots, effects = bot_turns.update(model.bots, message, ctx)
        return replace(model, bots=bots), effects
    desk, effects = desks.update(model.desk, message, view, people, ctx)
    return replace(model, desk=desk), effects


def observe(
    model: Station, old: View | None, new: View, bot_views: Iterable[View], people: People, ctx: Context
) -> Step[Station]:
    desk, showing = desks.observe(model.desk, old, new, people, ctx)
    bots, thinking = bot_turns.observe(model.bots, bot_views, ctx)
    return Station(desk, bots), [*showing, *thinking]


def stop_bots(model: Station, ctx: Context) -> Step[Station]:
    bots, effects = bot_turns.observe(model.bots, (), ctx)
    return replace(model, bots=bots), effects


def refused(model: Station, reason: str, ctx: Context) -> Step[Station]:
    desk, effects = desks.refused(model.desk, reason, ctx)
    return replace(model, desk=desk), effects
