"""The lid of «Испорченный телефон», its routes and its saves."""

from ui.core.node import Node, h
from ui.core.text import Text
from ui.kit.lids import lid, slab
from ui.play.box import Box, Way

CAT = h(
    "path",
    d="M-17 6q-2-12 1-24l10 8q6-2 12 0l10-8q3 12 1 24-3 12-17 12t-17-12zM-7 1v2M7 1v2M-4 9q4 4 8 0",
    fill="none",
    stroke="#1b1713",
    stroke_width=2.5,
    stroke_linecap="round",
    stroke_linejoin="round",
)


def picture() -> Node:
    """A phrase, the cat that was drawn from it, and a pencil."""
    pencil = h(
        "g",
        h("path.ink-wild", d="M-7-38h14v56h-14z"),
        h("path.ink-brass", d="M-7-38h14v9h-14z"),
        h("path.ink-paper", d="M-7 18h14l-7 18z"),
        h("path.ink-ink", d="M-3 28h6l-3 8z"),
        transform="translate(133 62) rotate(24)",
    )
    return lid(
        slab("paper", 62, 36, 40, 32, -11, h("path.stroke-ink", d="M-20-6h22M9-6h11M-20 6h9M-4 6h16")),
        slab("white", 70, 70, 78, 73, 6, h("g", CAT, transform="scale(1.3)")),
        pencil,
    )


BOX = Box(
    title=Text("Испорченный телефон", "Broken Telephone"),
    tagline=Text("Нарисуй фразу, угадай рисунок", "Draw the phrase, guess the drawing"),
    pitch=Text(
        "Один пишет фразу, другой её рисует, третий подписывает рисунок. В конце все смотрят, что вышло.",
        "One writes a phrase, the next draws it, the next describes that. Then you see what became of it.",
    ),
    players=Text("от 3 до 12 игроков", "3 to 12 players"),
    best_for=range(5, 13),
    honour=Text("Золотая кисть", "The golden brush"),
    picture=picture,
    screens={"telephone": "ui.games.telephone.screen"},
    saves=("ui.games.telephone.saves",),
    ways=(Way("/telephone", people=range(3, 13)),),
    takeover=Text(
        "Альбомы сохранятся. Пропасть могут только страницы тех, кого нет на связи.",
        "The albums are kept. Only pages made by those who are away may be lost.",
    ),
)
