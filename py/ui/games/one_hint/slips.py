"""The secret word's card, the hints' slips of paper, and the row of thirteen marks."""

from collections.abc import Iterator, Sequence

from engine.one_hint.table import WORDS, Hint, Round, Strike, Table, score, used_up
from ui.core.node import Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.icons import icon
from ui.kit.widgets import letters
from ui.play.contract import Act
from ui.play.scene import Scene

SCORE = Text("Отгадано: {n} из {of}", "Guessed: {n} of {of}")
STRUCK = Text("вычеркнут", "struck out")
HIDDEN = Text("скрыто", "hidden")

SIGNS = {"right": "check", "wrong": "close", "passed": "minus", "lost": "close"}


def card(word: str) -> Node:
    """A question mark stands for a word that this screen may not show."""
    return h("p.hint-card", word or "?", key=bool(word), style=letters(word), classes={"unknown": not word})


def turned_at(nth: int) -> float:
    """When a stage shows this hint to the guesser, in seconds."""
    return 0.3 + 0.5 * nth


def slip(hint: Hint, nth: int, author: str, ctx: Context, click: Message | None = None) -> Node:
    return h(
        "button.hint-slip.on-paper" if click else ".hint-slip.on-paper",
        h("b", hint.word) if hint.word else h("b", "• • •", role="img", aria_label=ctx.say(HIDDEN)),
        h("small", author) if author else None,
        hint.struck and h("span.unseen", f", {ctx.say(STRUCK)}"),
        type="button" if click else None,
        click=click,
        aria_pressed=hint.struck if click else None,
        classes={"struck": hint.struck},
        style={**letters(hint.word), "--at": f"{turned_at(nth):.1f}s"},
    )


def of_a_round(current: Round, scene: Scene[Table], ctx: Context) -> Iterator[Node]:
    """A stage also keeps a blank one for everyone who is still writing."""
    for nth, hint in enumerate(current.hints):
        strike = Act(Strike(nth, not hint.struck)) if current.stage == "checking" and scene.my_move else None
        yield slip(hint, nth, hint.by and scene.name(hint.by, ctx), ctx, strike)
    for who in current.writers if current.stage == "writing" and not scene.here else ():
        yield h(".hint-slip.blank", scene.avatar(who, ctx), h("small", scene.name(who, ctx)))


def marks(rounds: Sequence[Round], ctx: Context) -> Node:
    kinds = [kind for each in rounds for kind in (each.outcome, "lost")[: used_up([each])]]
    boxes = [h("i", kind and icon(SIGNS[kind]), data_kind=kind) for kind in [*kinds, *[None] * WORDS][:WORDS]]
    return h(".hint-marks", boxes, role="img", aria_label=ctx.say(SCORE, n=score(rounds), of=WORDS))
