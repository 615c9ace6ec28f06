"""The line over a board that one side plays against a count of turns, and the tags in its list of clues."""

from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.kit.icons import icon
from ui.words.board import COLOURS


def agents(found: int, total: int, about: str) -> Node:
    caption = h("small", icon("agent"), str(total))
    return h(
        ".pair-counter",
        h("b", str(found), key=found),
        caption,
        role="img",
        aria_label=about,
        data_colour="agent",
    )


def turns(count: int, caption: str, about: str, *, short: bool) -> Node:
    number = h("b", str(count), key=count)
    return h(
        ".pair-counter", number, h("small", caption), role="img", aria_label=about, classes={"short": short}
    )


def headline(big: Child, letters: str, detail: str) -> Node:
    """`letters` is about what `big` spells, and sets its size."""
    return h(".pair-headline", h("h2", big, key=letters, style={"--letters": len(letters)}), h("p", detail))


def tag(word: str, colour: str, ctx: Context) -> Node:
    unseen = h("span.unseen", f": {ctx.say(COLOURS[colour])}. ")
    return h("span.pair-guess", icon(colour), word, unseen, data_colour=colour)
