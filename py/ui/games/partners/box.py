"""The lid of «Напарники», its routes and its saves."""

from ui.core.node import Node, h
from ui.core.text import Text
from ui.kit.lids import lid, slab
from ui.play.box import Box, Way

TITLE = Text("Напарники", "Partners")


def picture() -> Node:
    """Two keys that differ, leaning together."""

    def key(ink: str, x: int, tilt: int, rows: str) -> Node:
        signs = {
            "a": ("path.ink-agent", "m0-8l8 8-8 8-8-8z"),
            "n": ("path.ink-edge", "m-5-1.5h10v3h-10z"),
            "x": ("path.ink-assassin", "m-4-7l4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4-4-4z"),
        }
        marks = [
            h(signs[sign][0], d=f"M{place % 3 * 18 - 18} {place // 3 * 20 - 20}{signs[sign][1]}")
            for place, sign in enumerate(rows)
        ]
        return slab(ink, 66, 78, x, 58, tilt, *marks)

    return lid(key("white", 44, 9, "annnaxxna"), key("brass", 116, -9, "xnaaannxn"))


BOX = Box(
    title=TITLE,
    tagline=Text("Два ключа, одна победа на двоих", "Two keys, one win to share"),
    pitch=Text(
        "Вы заодно: по очереди подсказывайте друг другу и найдите 15 агентов среди 25 слов.",
        "You are on one side: take turns to give each other clues, and find 15 agents among 25 words.",
    ),
    players=Text("от 1 до 10, лучше вдвоём", "1 to 10, best for two"),
    best_for=range(1, 3),
    honour=Text("Надёжное плечо", "Perfect partner"),
    picture=picture,
    screens={
        "partners": "ui.games.partners.screen",
        "partners-bot": "ui.games.partners.solo",
        "partners-key": "ui.games.partners.key_screen",
    },
    saves=("ui.games.partners.saves",),
    ways=(Way("/partners-bot", people=range(1, 2), against_bots=True), Way("/partners", people=range(2, 11))),
    resume={
        "partners": Text("Продолжить вдвоём", "Continue as a pair"),
        "partners-bot": Text("Продолжить с ботом", "Continue with the bot"),
    },
    takeover=Text(
        "Можно продолжить без хозяина. Поле и найденные агенты останутся, а чужой ключ сдадим заново.",
        "You can carry on without the host. The board stays, but the other key is dealt again.",
    ),
    redone=Text(
        "Один из ключей пропал вместе с хозяином стола и сдан заново.",
        "One of the keys was lost with the host, and has been dealt again.",
    ),
)
