"""The lid of «Угадай слова», its routes and its saves."""

from base.game import MAX_PEOPLE
from ui.core.node import Node, h
from ui.core.text import Text
from ui.kit.lids import lid, slab
from ui.play.box import Box, Way


def picture() -> Node:
    """Words fly out of a hat, beside an hourglass."""
    writing = h("path.stroke-ink", d="M-15 0h17M8 0h7")
    hat = h(
        "g",
        h("path.ink-ink", d="M-30-22h60l-5 44q-25 7-50 0z"),
        h("path.ink-wild", d="M-29-14h58l-1.3 11h-55.4z"),
        h("rect.ink-ink", x=-43, y=-28, width=86, height=9, rx=4.5),
        transform="translate(56 90) rotate(-5)",
    )
    hourglass = h(
        "g",
        h("path.ink-white", d="M-15-30h30q0 20-12 30 12 10 12 30h-30q0-20 12-30-12-10-12-30z"),
        h("path.ink-brass", d="M-10-17h20q-3 10-9 15v18q10 3 12 13h-26q2-10 12-13v-18q-6-5-9-15z"),
        h("path.ink-leather", d="M-20-36h40v7h-40zM-20 29h40v7h-40z"),
        transform="translate(131 76) rotate(8)",
    )
    return lid(
        slab("white", 50, 26, 72, 48, 22, writing),
        slab("white", 50, 26, 38, 26, -16, writing),
        hat,
        hourglass,
    )


BOX = Box(
    title=Text("Угадай слова", "Guess the Words"),
    tagline=Text("Объясни, покажи или достань из шляпы", "Explain, act it out, or empty the hat"),
    pitch=Text(
        "Один объясняет слова, не называя их, а его команда угадывает, пока идёт время.",
        "One of you explains words without saying them, and their team guesses against the clock.",
    ),
    players=Text("от 1 до 20 игроков", "1 to 20 players"),
    best_for=range(4, MAX_PEOPLE + 1),
    honour=Text("Живой словарь", "Walking dictionary"),
    picture=picture,
    screens={"explain": "ui.games.explain.screen"},
    saves=("ui.games.explain.saves",),
    ways=(Way("/explain", people=range(1, MAX_PEOPLE + 1)),),
    takeover=Text(
        "Счёт сохранится, а начатый ход будет сыгран заново.",
        "The score is kept, and the open turn is played again.",
    ),
    redone=Text(
        "Прежний хозяин стола пропал. Счёт цел, а если ход был начат, он играется заново.",
        "The last host was lost. The score stands, and any open turn is played again.",
    ),
)
