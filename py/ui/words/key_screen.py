"""A key on its holder's own phone, opened from a QR code."""

import zlib
from dataclasses import dataclass, replace
from functools import partial

from base.errors import Malformed
from ui.core.effects import KeepAwake, Save
from ui.core.node import Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.kit.widgets import alert, page
from ui.words import key_link
from ui.words.board import Face, board
from ui.words.saves import KEY_MARKS, KeyMarks

BROKEN = Text(
    "Ссылка на ключ повреждена. Отсканируйте код ещё раз.", "This key link is damaged. Scan the code again."
)


@dataclass(frozen=True)
class Key:
    cards: tuple[Face, ...]
    marks: KeyMarks


@dataclass(frozen=True)
class Flipped:
    card: int


def screen(title: Text, hint: Text) -> Screen[Key]:
    return Screen(title, _start, _update, partial(_view, title, hint))


def _start(path: str, ctx: Context) -> Step[Key]:
    try:
        cards = key_link.read(path)
    except Malformed:
        return Key((), KeyMarks(0)), ()
    checksum, kept = zlib.crc32(path.encode(errors="ignore")), ctx.load(KEY_MARKS)
    return Key(cards, kept if kept and kept.board == checksum else KeyMarks(checksum)), [KeepAwake(True)]


def _update(key: Key, message: Flipped, _ctx: Context) -> Step[Key]:
    marks = replace(key.marks, opened=key.marks.opened ^ {message.card})
    return replace(key, marks=marks), [Save(KEY_MARKS, marks)]


def _view(title: Text, hint: Text, key: Key, ctx: Context) -> Node:
    if not key.cards:
        return page(ctx, ctx.say(title), alert(ctx.say(BROKEN)))
    cards = [card._replace(opened=place in key.marks.opened) for place, card in enumerate(key.cards)]
    return page(
        ctx,
        ctx.say(title),
        board(cards, ctx, tap=Flipped, even_opened=True),
        h("p.board-note", ctx.say(hint)),
    )
