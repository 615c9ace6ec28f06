"""The lid of «Скрытый код», its routes and its saves."""

from ui.core.node import Node, h
from ui.core.text import Text
from ui.kit.lids import lid, slab
from ui.play.box import Box, Way

TITLE = Text("Скрытый код", "Hidden Code")


def picture() -> Node:
    return lid(
        slab("blue", 54, 72, 40, 64, -15, h("circle.ink-paper", cx=-3, r=14)),
        slab("assassin", 54, 72, 120, 64, 15, h("path.stroke-brass", d="M-8-11l22 22M14-11l-22 22")),
        slab(
            "white",
            54,
            76,
            80,
            54,
            0,
            h("path.ink-red", d="M0-24l17 30h-34z"),
            h("path.stroke-ink", d="M-14 21h28"),
        ),
    )


BOX = Box(
    title=TITLE,
    tagline=Text("Одно слово — и команда найдёт своих", "One word leads your team to its agents"),
    pitch=Text(
        "Две команды ищут своих агентов среди 25 слов по подсказкам капитанов.",
        "Two teams look for their agents among 25 words, led by their captains' clues.",
    ),
    players=Text("от 1 до 10 игроков", "1 to 10 players"),
    best_for=range(4, 11),
    honour=Text("Мастер шифра", "Master of ciphers"),
    picture=picture,
    screens={
        "code": "ui.games.codenames.screen",
        "device": "ui.games.codenames.device",
        "solo": "ui.games.codenames.solo",
        "key": "ui.games.codenames.key_screen",
    },
    saves=("ui.games.codenames.saves",),
    ways=(
        Way("/solo", people=range(1, 4), against_bots=True),
        Way("/device", people=range(4, 11)),
    ),
    resume={
        "device": Text("Продолжить на одном экране", "Continue on one screen"),
        "solo": Text("Продолжить с ботами", "Continue with bots"),
    },
)
