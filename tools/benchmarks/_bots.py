"""Gives a bot the data files that the page would fetch for it."""

from typing import Any, TypeVar

from base.game import Bot
from environment import ROOT

B = TypeVar("B", bound=Bot[Any, Any])


def stocked(bot: B, view: object) -> B:
    while path := bot.needs(view):
        bot = bot.with_data(path, (ROOT / path).read_bytes())
    return bot
