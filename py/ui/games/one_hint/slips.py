"""The secret word's card, the hints' slips of paper, and the row of thirteen marks."""

from collections.abc import Sequence

from engine.one_hint.table import WORDS, Hint, Round, score
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.icons import icon

SCORE = Text("Отгадано: {n} из {of}", "Guessed: {n} of {of}")
STRUCK = Text("вычеркнут", "struck out")
HIDDEN = Text("скрыто", "hidden")

_SIGNS = {"right": "check", "wrong": "close", "passed": "minus", "lost": "close"}


def card(word: str) -> Node:
    """A question mark stands for a word that this screen may not show."""
    longest = max(map(len, word.split() or "?"))
    return h(
        "p.hint-card",
        word or "?",
        key=bool(word),
        style={"--letters": longest},
        classes={"unknown": not word},
    )


def turned_at(nth: int) -> float:
    """When a stage shows this hint to the guesser, in seconds."""
    return 0.3 + 0.5 * nth


def slip(hint: Hint, nth: int, author: str, ctx: Context, click: Message | None = None) -> Node:
    word = h("b", hint.word) if hint.word else h("b", "• • •", role="img", aria_label=ctx.say(HIDDEN))
    parts = [
        word,
        h("small", author) if author else None,
        hint.struck and h("span.unseen", f", {ctx.say(STRUCK)}"),
    ]
    selector = "button.hint-slip.on-paper" if click else ".hint-slip.on-paper"
    return h(
        selector,
        parts,
        type="button" if click else None,
        click=click,
        aria_pressed=hint.struck if click else None,
        classes={"struck": hint.struck},
        style={"--letters": len(hint.word), "--at": f"{turned_at(nth):.1f}s"},
    )


def blank(face: Child, name: str) -> Node:
    """On a stage, the place of someone who is still writing."""
    return h(".hint-slip.blank", face, h("small", name))


def marks(rounds: Sequence[Round], ctx: Context) -> Node:
    kinds = [
        kind
        for each in rounds
        for kind in ((each.outcome, "lost") if each.outcome == "wrong" else (each.outcome,))
    ]
    boxes = [
        h("i", kind and icon(_SIGNS[kind]), data_kind=kind) for kind in [*kinds, *[None] * WORDS][:WORDS]
    ]
    return h(".hint-marks", boxes, role="img", aria_label=ctx.say(SCORE, n=score(rounds), of=WORDS))


def sign(each: Round) -> Node | None:
    return icon(_SIGNS[each.outcome]) if each.outcome else None
