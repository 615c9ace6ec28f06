"""The key on a captain's phone."""

import zlib
from dataclasses import dataclass, replace

from base.errors import Malformed
from engine.codenames.view import Card
from ui.core.effects import KeepAwake, Save
from ui.core.node import Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.codenames.board import board
from ui.games.codenames.local import key_link
from ui.games.codenames.saves import KEY_MARKS, KeyMarks
from ui.kit.widgets import alert, page

TITLE = Text("Ключ капитана", "The captain's key")
HINT = Text(
    "Не показывайте экран оперативникам. Коснитесь карты, которую открыли, чтобы не путаться.",
    "Keep this screen from the operatives. Tap a card once it has been opened, to keep track.",
)
BROKEN = Text(
    "Ссылка на ключ повреждена. Отсканируйте код ещё раз.", "This key link is damaged. Scan the code again."
)


@dataclass(frozen=True)
class Key:
    cards: tuple[Card, ...]
    marks: KeyMarks


@dataclass(frozen=True)
class Flipped:
    card: int


def start(path: str, ctx: Context) -> Step[Key]:
    try:
        cards = key_link.read(path)
    except Malformed:
        return Key((), KeyMarks(0)), ()
    checksum, kept = zlib.crc32(path.encode(errors="ignore")), ctx.load(KEY_MARKS)
    return Key(cards, kept if kept and kept.board == checksum else KeyMarks(checksum)), [KeepAwake(True)]


def update(key: Key, message: Flipped, _ctx: Context) -> Step[Key]:
    marks = replace(key.marks, opened=key.marks.opened ^ {message.card})
    return replace(key, marks=marks), [Save(KEY_MARKS, marks)]


def view(key: Key, ctx: Context) -> Node:
    if not key.cards:
        return page(ctx, ctx.say(TITLE), alert(ctx.say(BROKEN)))
    cards = [replace(card, opened=place in key.marks.opened) for place, card in enumerate(key.cards)]
    return page(
        ctx, ctx.say(TITLE), board(cards, ctx, tap=Flipped, even_opened=True), h("p.code-note", ctx.say(HINT))
    )


SCREEN = Screen(TITLE, start, update, view)
