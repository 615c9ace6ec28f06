"""The lid of «Лжец», its routes and its saves."""

from ui.core.node import Node, h
from ui.core.text import Text
from ui.kit import common
from ui.kit.lids import die, lid
from ui.play.box import Box, Way

TITLE = Text("Лжец", "Liar")


def picture() -> Node:
    return lid(
        h(
            "g",
            h("path.ink-leather", d="M-24-72h48l11 68h-70z"),
            h("path.ink-leather-shade", d="M11-72h13l11 68h-17z"),
            h("path.stroke-stitch", d="M-23-62h46"),
            h("rect.ink-brass", x=-40, y=-6, width=80, height=10, rx=5),
            transform="translate(88 76) rotate(20)",
        ),
        die(5, 34, 32, 92, -12),
        die(1, 34, 72, 98, 6),
    )


BOX = Box(
    title=TITLE,
    tagline=Text("Кости, блеф и немного счёта", "Dice, bluffs and a little counting"),
    pitch=Text(
        "У каждого кости под стаканом. Заявляйте, сколько их на всём столе, или ловите соседа на лжи.",
        "Everyone has dice under a cup. Bid on what the whole table holds, or call the last bidder a liar.",
    ),
    players=Text("от 1 до 6 игроков", "1 to 6 players"),
    best_for=range(1, 7),
    honour=Text("Мастер блефа", "Master of bluff"),
    picture=picture,
    screens={"liar": "ui.games.liars_dice.screen", "liars": "ui.games.liars_dice.pass_round"},
    saves=("ui.games.liars_dice.saves", "ui.games.liars_dice.record"),
    ways=(Way("/liar", people=range(1, 2)), Way("/liars", people=range(2, 7))),
    resume={"liar": common.CONTINUE, "liars": Text("Продолжить на одном телефоне", "Continue on one phone")},
)
