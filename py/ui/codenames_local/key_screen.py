"""The key on a captain's phone."""

from dataclasses import dataclass, replace

from base.errors import Malformed
from engine.codenames.view import Card
from ui.codenames.board import board
from ui.codenames_local import key_link
from ui.effects import KeepAwake
from ui.node import Node, h
from ui.screen import Context, Screen, Step
from ui.text import Text
from ui.widgets import alert, page

TITLE = Text("Ключ капитана", "The captain's key")
HINT = Text(
    "Не показывайте экран оперативникам. Коснитесь карты, которую открыли, чтобы не путаться.",
    "Keep this screen from the operatives. Tap a card once it has been opened, to keep track.",
)
BROKEN = Text(
    "Ссылка на ключ повреждена. Отсканируйте код ещё раз.", "This key link is damaged. Scan the code again."
)

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Flipped:
    card: int


def start(path: str, _ctx: Context) -> Step[Cards]:
    try:
        return key_link.read(path), [KeepAwake(True)]
    except Malformed:
        return (), ()


def update(cards: Cards, message: Flipped, _ctx: Context) -> Step[Cards]:
    flipped = replace(cards[message.card], opened=not cards[message.card].opened)
    return (*cards[: message.card], flipped, *cards[message.card + 1 :]), ()


def view(cards: Cards, ctx: Context) -> Node:
    if not cards:
        return page(ctx, ctx.say(TITLE), alert(ctx.say(BROKEN)))
    return page(
        ctx, ctx.say(TITLE), board(cards, ctx, tap=Flipped, even_opened=True), h("p.code-note", ctx.say(HINT))
    )


SCREEN = Screen(TITLE, start, update, view)
