"""Gives a bot the data files that the page would fetch for it."""

from typing import Any, TypeVar

from base.game import Bot
from engine.words import dictionaries
from environment import ROOT

B = TypeVar("B", bound=Bot[Any, Any])


def install_dictionaries() -> None:
    for language in dictionaries.LANGUAGES:
        dictionaries.install(language, (ROOT / dictionaries.path(language)).read_bytes())


def stocked(bot: B, view: object) -> B:
    while path := bot.needs(view):
        bot = bot.with_data(path, (ROOT / path).read_bytes())
    return bot
