"""Drives a bot with no screen and no waiting."""

from collections.abc import Generator
from typing import Any, TypeVar

from base.game import Bot
from environment import ROOT

B = TypeVar("B", bound=Bot[Any, Any])
T = TypeVar("T")


def stocked(bot: B, view: object) -> B:
    while path := bot.needs(view):
        bot = bot.with_data(path, (ROOT / path).read_bytes())
    return bot


def finish(thought: Generator[None, None, T]) -> T:
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: T = done.value
            return result
