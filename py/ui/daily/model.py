"""The screen's state and what changes it. The moves are only in the save, so every tab plays one attempt."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import assert_never

from base.errors import Malformed
from engine.daily import puzzle, record
from engine.daily.puzzle import Move, Position
from engine.daily.record import DAY, FIRST_DAY, Attempt
from ui.core.effects import Announce, Copy, Cue, Effect, Fetch, Notify, Save, Sound
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.daily import saves, story
from ui.words.board import COLOURS
from ui.words.clue_form import announce_clue

NO_SUCH_DAY = Text(
    "Такой загадки пока нет. Вот сегодняшняя.", "There is no such puzzle yet. Here is today's."
)
MOVED_ON = Text("Игра ушла вперёд в другой вкладке.", "The game has moved on in another tab.")
COPIED = Text("Скопировано. Вставьте в сообщение.", "Copied. Paste it into a message.")
_CUES = {"agent": Cue.GOOD, "neutral": Cue.BAD, "assassin": Cue.DOOM}


@dataclass(frozen=True)
class Model:
    """`files` holds each language's lines once they have come; none, if the download failed."""

    day: date
    on_time: bool  # it was opened on its own day
    files: dict[str, list[bytes]] = field(default_factory=dict)
    picked: int | None = None
    rules: bool = False
    month: date | None = None  # on show in the calendar
    to_copy: str = ""  # by hand, since the browser would not


@dataclass(frozen=True)
class Load:
    pass


@dataclass(frozen=True)
class Loaded:
    language: str
    data: bytes | None


@dataclass(frozen=True)
class Show:
    """One of these at a time, or none."""

    picked: int | None = None
    rules: bool = False
    month: date | None = None


@dataclass(frozen=True)
class Play:
    move: Move
    seen: tuple[Move, ...]


@dataclass(frozen=True)
class Shared:
    text: str
    by_clipboard: bool
    worked: bool


Message = Load | Loaded | Show | Play | Shared


def game(model: Model, ctx: Context) -> tuple[Attempt, Position] | None:
    """None with no board to play. When the file runs out, it starts again from its first."""
    if not (lines := model.files.get(ctx.preferences.language)):
        return None
    attempt = saves.attempt(model.day, ctx) or Attempt(
        (model.day - FIRST_DAY).days % len(lines), model.on_time
    )
    try:
        position = puzzle.replay(puzzle.read(lines, attempt.board), attempt.moves)
    except Malformed:
        return None
    # Midnight does not spoil a game that is under way, but it cannot be put off for days.
    is_late = not position.outcome and saves.today(ctx) > model.day + DAY
    return replace(attempt, counts=attempt.counts and not is_late), position


def open_day(path: str, ctx: Context) -> Step[Model]:
    day = today = saves.today(ctx)
    with suppress(ValueError):
        asked = date.fromisoformat(path)
        day = asked if FIRST_DAY <= asked <= today or saves.attempt(asked, ctx) else today
    model, effects = update(Model(day, on_time=day == today), Load(), ctx)
    return model, [*effects, *([] if path in ("", str(day)) else [Notify(ctx.say(NO_SUCH_DAY))])]


def update(model: Model, message: Message, ctx: Context) -> Step[Model]:
    match message:
        case Load():
            language = ctx.preferences.language
            return replace(model, files={}), [Fetch(puzzle.path(language), partial(Loaded, language))]
        case Loaded(language, data):
            return replace(model, files={language: (data or b"").splitlines()}), ()
        case Show():
            return replace(model, to_copy="", **vars(message)), [Sound(Cue.TAP)] * (
                message.picked is not None
            )
        case Play():
            return replace(model, picked=None), _play(model, message, ctx)
        case Shared(text, by_clipboard=False, worked=worked):
            return model, () if worked else [Copy(text, partial(Shared, text, True))]
        case Shared(text, worked=worked):
            return (model, [Notify(ctx.say(COPIED))]) if worked else (replace(model, to_copy=text), ())
        case _:
            assert_never(message)


def _play(model: Model, message: Play, ctx: Context) -> list[Effect]:
    attempt, before = game(model, ctx) or (None, None)
    if not (attempt and before and attempt.moves == message.seen):
        return [Notify(ctx.say(MOVED_ON))]
    card = message.move
    if (after := puzzle.play(before, card)) == before:
        return []
    attempt = replace(attempt, moves=(*attempt.moves, card), moved_at=ctx.unix_time, outcome=after.outcome)
    key = record.key(model.day, ctx.preferences.language)
    effects: list[Effect] = [Save(saves.ATTEMPTS, {**saves.attempts(ctx), key: attempt})]
    if card is not None:
        colour = after.puzzle.colour(card)
        effects.append(Announce(f"{after.puzzle.words[card]}: {ctx.say(COLOURS[colour])}"))
        effects.append(Sound(Cue.WIN if after.outcome == "won" else _CUES[colour]))
    if after.outcome:
        effects.append(Announce(story.headline(after, ctx)))
    elif len(after.turns) > len(before.turns):
        effects.append(announce_clue(after.turns[-1].clue, len(after.turns[-1].meant), ctx))
    return effects
