"""The 25 cards."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import lru_cache

from engine.codenames.view import Card
from ui.core.node import Message, Node, h
from ui.core.screen import Context
from ui.core.text import Language, Text
from ui.games.codenames import texts
from ui.kit.icons import icon
from ui.words.lettering import letter
from ui.words.portraits import portrait

BOARD = Text("Игровое поле", "The board")
OPENED = Text("открыта", "opened")
MARKED = Text("отметки: {names}", "marked by {names}")
NOTED = Text("ваша пометка", "your own note")

_COLUMNS = 5


def board(
    cards: Sequence[Card],
    ctx: Context,
    *,
    tap: Callable[[int], Message] | None = None,
    even_opened: bool = False,
    chosen: Set[int] = frozenset(),
    marks: Mapping[int, tuple[str, ...]] | None = None,
    noted: Set[int] = frozenset(),
) -> Node:
    """Closed cards send `tap`. `marks` holds the names of those who point at each card.

    `noted` are this player's private marks.
    """
    language, marks = ctx.preferences.language, marks or {}
    drawn = [
        card_button(
            card,
            language,
            tap(index) if tap and (even_opened or not card.opened) else None,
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


@lru_cache(maxsize=256)
def card_button(
    card: Card,
    language: Language,
    click: Message | None,
    chosen: bool,
    marks: tuple[str, ...] | None,
    noted: bool,
) -> Node:
    names = ", ".join(filter(None, marks or ()))
    about = [
        card.word,
        card.colour and texts.COLOURS[card.colour].say(language),
        card.opened and OPENED.say(language),
        noted and NOTED.say(language),
        names and MARKED.say(language, names=names),
    ]
    return h(
        "button.card",
        face(card),
        h("span.card-mark", names, aria_hidden=True) if names else None,
        h("span.unseen", ", ".join(part for part in about if part)),
        classes={"opened": card.opened, "marked": marks is not None, "chosen": chosen, "noted": noted},
        data_colour=card.colour and card.colour.value,
        type="button",
        click=click,
        aria_pressed=chosen if click else None,
        aria_disabled=None if click else True,
    )


def face(card: Card) -> Node:
    lettering = letter(card.word)
    return h(
        "span.card-face",
        icon(card.colour.value) if card.colour else None,
        portrait(card.colour.value) if card.colour and card.opened else None,
        h("span.card-word", "\n".join(lettering.lines)),
        style={"--width": lettering.width, "--lines": len(lettering.lines)},
        aria_hidden=True,
    )


def specimen(card: Card) -> Node:
    """A card as a picture, for the rules."""
    colour = card.colour and card.colour.value
    return h("span.card", face(card), classes={"opened": card.opened}, data_colour=colour, lang="ru")
