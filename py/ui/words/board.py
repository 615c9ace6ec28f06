"""The 25 cards."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from ui.core.node import Message, Node, h
from ui.core.screen import Context
from ui.core.text import Language, Text
from ui.kit.icons import icon
from ui.words.lettering import letter
from ui.words.portraits import portrait

BOARD = Text("Игровое поле", "The board")
OPENED = Text("открыта", "opened")
MARKED = Text("отметки: {names}", "marked by {names}")
NOTED = Text("ваша пометка", "your own note")
# A colour also names the card's shape among the icons, and its portrait.
COLOURS = {
    "red": Text("красный агент", "red agent"),
    "blue": Text("синий агент", "blue agent"),
    "agent": Text("агент", "agent"),
    "neutral": Text("мирный житель", "bystander"),
    "assassin": Text("убийца", "assassin"),
}

_COLUMNS = 5


class Token(NamedTuple):
    """A chip on a card's lower edge, in a card's colour. A screen reader hears `about` in its place."""

    colour: str
    label: str
    about: str


class Face(NamedTuple):
    """What a card shows. One that is `barred` is closed, but out of play just now."""

    word: str
    colour: str | None = None
    opened: bool = False
    barred: bool = False
    tokens: tuple[Token, ...] = ()


def board(
    cards: Sequence[Face],
    ctx: Context,
    *,
    tap: Callable[[int], Message] | None = None,
    even_opened: bool = False,
    chosen: Set[int] = frozenset(),
    marks: Mapping[int, tuple[str, ...]] | None = None,
    noted: Set[int] = frozenset(),
) -> Node:
    """Cards in play send `tap`. `marks` holds the names of those who point at each card.

    `noted` are this player's private marks.
    """
    language, marks = ctx.preferences.language, marks or {}
    drawn = [
        _card_button(
            card,
            language,
            tap(index) if tap and (even_opened or not (card.opened or card.barred)) else None,
            index in chosen,
            marks.get(index),
            index in noted and not card.opened,
        )
        for index, card in enumerate(cards)
    ]
    # Without lang="ru" the card font draws Bulgarian letter shapes.
    return h(
        ".board", drawn, key="board", role="group", aria_label=ctx.say(BOARD), lang="ru", data_grid=_COLUMNS
    )


def specimen(card: Face) -> Node:
    """A card as a picture, for the rules."""
    return h("span.card", _face(card), classes={"opened": card.opened}, data_colour=card.colour, lang="ru")


@lru_cache(maxsize=256)
def _card_button(
    card: Face,
    language: Language,
    click: Message | None,
    chosen: bool,
    marks: tuple[str, ...] | None,
    noted: bool,
) -> Node:
    names = ", ".join(filter(None, marks or ()))
    about = [
        card.word,
        card.colour and COLOURS[card.colour].say(language),
        card.opened and OPENED.say(language),
        *(token.about for token in card.tokens),
        noted and NOTED.say(language),
        names and MARKED.say(language, names=names),
    ]
    return h(
        "button.card",
        _face(card),
        h("span.card-mark", names, aria_hidden=True) if names else None,
        h("span.unseen", ", ".join(part for part in about if part)),
        classes={
            "opened": card.opened,
            "barred": card.barred,
            "marked": marks is not None,
            "chosen": chosen,
            "noted": noted,
        },
        data_colour=card.colour,
        type="button",
        click=click,
        aria_pressed=chosen if click else None,
        aria_disabled=None if click else True,
    )


def _face(card: Face) -> list[Node]:
    lettering = letter(card.word)
    face = h(
        "span.card-face",
        icon(card.colour) if card.colour else None,
        portrait(card.colour) if card.colour and card.opened else None,
        h("span.card-word", "\n".join(lettering.lines)),
        style={"--width": lettering.width, "--lines": len(lettering.lines)},
        aria_hidden=True,
    )
    tokens = [
        h("span.card-token", icon(token.colour), token.label, key=token.about, data_colour=token.colour)
        for token in card.tokens
    ]
    return [face, h("span.card-tokens", tokens, aria_hidden=True)] if tokens else [face]
