"""Moves the computer players, at a human pace and a slice of thought at a time. The host runs it."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace

from bots.codenames import Lexicon, think
from engine.codenames.actions import Action
from engine.codenames.players import Role
from engine.codenames.view import Permit, Playing, View
from ui.core.effects import After, Effect, Fetch, Notify
from ui.core.screen import Context, Step
from ui.games.codenames import texts
from ui.words import lexicon

_SECONDS_BEFORE_A_CLUE = 2.2
_SECONDS_BEFORE_A_GUESS = 1.6
_SECONDS_FOR_A_PERSON_TO_RETURN = 12  # a reload should not hand their guess to a bot
_SECONDS_BEFORE_TRYING_AGAIN = 5


@dataclass(frozen=True)
class BotTurns:
    """`due` is the view of the bot whose move it is; `serial` tells a current timer from an outdated one."""

    lexicon: Lexicon | None = None
    asked: bool = False
    due: View | None = None
    serial: int = 0


@dataclass(frozen=True)
class ActAs(Effect):
    """A bot's move. The screen that runs the bots takes it to the rules."""

    who: str
    action: Action
    seen: int


@dataclass(frozen=True)
class Loaded:
    data: bytes | None


@dataclass(frozen=True)
class Reload:
    pass


@dataclass(frozen=True)
class Think:
    serial: int
    thought: Generator[None, None, Action | None] | None = None


Message = Loaded | Reload | Think

_FETCH = Fetch(lexicon.PATH, Loaded)


def observe(model: BotTurns, views: Iterable[View], ctx: Context) -> Step[BotTurns]:
    """Call it with every bot's view whenever the game has changed."""
    due = next((view for view in views if view.may & {Permit.GIVE_CLUE, Permit.MARK}), None)
    if _position(due) == _position(model.due):
        return model, ()
    model = replace(model, due=due, serial=model.serial + 1)
    if due and not model.asked:
        return replace(model, asked=True), [_FETCH]
    return model, _wait(model)


def update(model: BotTurns, message: Message, ctx: Context) -> Step[BotTurns]:
    match message:
        case Loaded(data):
            if known := lexicon.read(data):
                model = replace(model, lexicon=known)
                return model, _wait(model)
            return model, [Notify(ctx.say(texts.BOTS_UNAVAILABLE)), After(lexicon.RETRY_SECONDS, Reload())]
        case Reload():
            return model, [_FETCH]
        case Think(serial, thought) if serial == model.serial and model.due and model.lexicon:
            return model, _ponder(thought or think(model.lexicon, model.due, ctx.rng), model.due, serial)
    return model, ()


def _position(view: View | None) -> object:
    """What a bot's next move hangs on. People's marks and the clock do not restart its thinking."""
    if view is None or not isinstance(view.stage, Playing):
        return None
    return (
        view.you,
        view.step,
        view.may,
        [marker for marker in view.stage.markers if marker.by == view.you.id],
    )


def _wait(model: BotTurns) -> list[Effect]:
    if not (model.due and model.lexicon):
        return []
    return [After(_pace(model.due), Think(model.serial))]


def _pace(due: View) -> float:
    if Permit.GIVE_CLUE in due.may:
        return _SECONDS_BEFORE_A_CLUE
    teammates = [p for p in due.players if p.team is due.you.team and p.role is Role.OPERATIVE]
    stands_in = Permit.OPEN in due.may and not all(teammate.present for teammate in teammates)
    return _SECONDS_FOR_A_PERSON_TO_RETURN if stands_in else _SECONDS_BEFORE_A_GUESS


def _ponder(thought: Generator[None, None, Action | None], due: View, serial: int) -> list[Effect]:
    try:
        next(thought)
    except StopIteration as decided:
        if decided.value is None:
            return []
        # A move that is lost changes nothing, so nothing else would wake the bot.
        return [
            ActAs(due.you.id, decided.value, due.step),
            After(_SECONDS_BEFORE_TRYING_AGAIN, Think(serial)),
        ]
    return [After(0, Think(serial, thought))]
