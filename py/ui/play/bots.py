"""Moves every game's computer players, at a human pace and a slice of thought at a time."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, assert_never

from base.errors import Malformed
from base.game import Action, Bot
from engine.room.room import Moment
from ui.core.effects import After, Effect, Fetch, Notify
from ui.core.screen import Context, Quiet, Step
from ui.core.text import Text
from ui.play.contract import BotAct

RETRY_SECONDS = 10
_SLOW_SECONDS = 8

UNAVAILABLE = Text(
    "Боты не могут загрузить свои данные. Нужен интернет, пробуем снова.",
    "The bots cannot load their data. Check your connection; trying again.",
)
SLOW = Text("Боты ещё загружают свои данные…", "The bots are still loading their data…")


@dataclass(frozen=True)
class _Turn:
    """A seat that is to move. `serial` tells its current timer from an outdated one."""

    view: Any
    seen: Moment
    wait: float
    serial: int


@dataclass(frozen=True)
class Driver:
    bot: Bot[Any, Action] | None
    turns: Mapping[str, _Turn] = field(default_factory=dict)
    fetching: str | None = None
    serial: int = 0


@dataclass(frozen=True)
class Think(Quiet):
    who: str
    serial: int
    thought: Generator[None, None, Action | None] | None = None


@dataclass(frozen=True)
class Loaded:
    path: str
    data: bytes | None


@dataclass(frozen=True)
class StillLoading(Quiet):
    path: str


@dataclass(frozen=True)
class Reload:
    path: str


Message = Think | Loaded | StillLoading | Reload


def observe(driver: Driver, views: Mapping[str, Any], seen: Moment) -> Step[Driver]:
    """Call it with every bot's view whenever the game has changed. Only a new position restarts a pause."""
    turns, effects, serial = {}, list[Effect](), driver.serial
    for who, view in views.items():
        wait = driver.bot.wait(view, who) if driver.bot else None
        old = driver.turns.get(who)
        if wait is None:
            continue
        if old and (old.seen, old.wait) == (seen, wait):
            turns[who] = replace(old, view=view)
        else:
            serial += 1
            turns[who] = _Turn(view, seen, wait, serial)
            effects.append(After(wait, Think(who, serial)))
    return _fetch(replace(driver, turns=turns, serial=serial), effects)


def update(driver: Driver, message: Message, ctx: Context) -> Step[Driver]:
    match message:
        case Think():
            return _think(driver, message, ctx)
        case _ if message.path != driver.fetching or driver.bot is None:
            return driver, ()
        case Loaded(path, data):
            try:
                driver = replace(driver, bot=driver.bot.with_data(path, data or b""), fetching=None)
            except Malformed:
                return driver, [Notify(ctx.say(UNAVAILABLE)), After(RETRY_SECONDS, Reload(path))]
            return _restart(driver)
        case StillLoading():
            is_silent = driver.turns and not ctx.site.downloaded
            return driver, [Notify(ctx.say(SLOW)), After(RETRY_SECONDS, message)] if is_silent else ()
        case Reload(path):
            return driver, [Fetch(path, partial(Loaded, path))]
        case _:
            assert_never(message)


def _fetch(driver: Driver, effects: list[Effect]) -> Step[Driver]:
    bot = driver.bot
    path = next(filter(None, (bot.needs(turn.view) for turn in driver.turns.values())), None) if bot else None
    if path is None or driver.fetching:
        return driver, effects
    loading = [Fetch(path, partial(Loaded, path)), After(_SLOW_SECONDS, StillLoading(path))]
    return replace(driver, fetching=path), [*effects, *loading]


def _restart(driver: Driver) -> Step[Driver]:
    seen = next((turn.seen for turn in driver.turns.values()), None)
    views = {who: turn.view for who, turn in driver.turns.items()}
    return observe(replace(driver, turns={}), views, seen) if seen else (driver, ())


def _think(driver: Driver, message: Think, ctx: Context) -> Step[Driver]:
    bot, turn = driver.bot, driver.turns.get(message.who)
    if bot is None or turn is None or turn.serial != message.serial or bot.needs(turn.view):
        return driver, ()
    thought = message.thought or bot.think(turn.view, message.who, ctx.rng)
    try:
        next(thought)
    except StopIteration as decided:
        if decided.value is None:  # it thinks again when the game next changes
            return replace(driver, turns={w: t for w, t in driver.turns.items() if t is not turn}), ()
        # A move that is refused, or is not the seat's last, leaves the position as it is.
        again = After(turn.wait, replace(message, thought=None))
        return driver, [BotAct(message.who, decided.value, turn.seen), again]
    return driver, [After(0, replace(message, thought=thought))]
