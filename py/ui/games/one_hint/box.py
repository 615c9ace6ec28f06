"""The lid of «Один намёк», its routes and its saves."""

from ui.core.node import Node, h
from ui.core.text import Text
from ui.kit.lids import lid, slab
from ui.play.box import Box, Way


def picture() -> Node:
    """Slips of paper around a question: two alike are struck out."""
    line, cross = h("path.stroke-ink", d="M-17 0h34"), h("path.stroke-wild", d="M-22 9l44-18")
    question = h("path.stroke-ink", d="M-10-10a10 10 0 1 1 15 9c-4 3-5 4-5 9M0 14v6", fill="none")
    return lid(
        slab("white", 56, 28, 32, 24, -9, line, cross),
        slab("white", 56, 28, 130, 26, 8, line, cross),
        slab("white", 56, 28, 30, 92, 7, line),
        slab("white", 56, 28, 130, 94, -8, line),
        slab("brass", 50, 66, 80, 58, 3, question),
    )


BOX = Box(
    title=Text("Один намёк", "One Hint"),
    tagline=Text("Намекни так, как никто другой", "Hint as nobody else would"),
    pitch=Text(
        "Один отгадывает, остальные тайно пишут по слову-намёку. Одинаковые намёки сгорают.",
        "One guesses, and the others secretly write a one-word hint. Hints that match are struck out.",
    ),
    players=Text("от 1 до 12 игроков", "1 to 12 players"),
    best_for=range(3, 9),
    honour=Text("Тонкий намёк", "A way with hints"),
    picture=picture,
    screens={"hint": "ui.games.one_hint.screen"},
    saves=("ui.games.one_hint.saves",),
    ways=(Way("/hint", people=range(1, 13)),),
    redone=Text(
        "Прежнее слово снято: оно пропало вместе с хозяином стола.", "The last word went with the host."
    ),
)
