"""The lid of «Семь-восемь-девять», its routes and its saves."""

from ui.core.node import Node
from ui.core.text import Text
from ui.kit.lids import die, lid, slab
from ui.play.box import Box, Way

TITLE = Text("Семь-восемь-девять", "Seven-Eight-Nine")


def picture() -> Node:
    stack = [
        slab("brass", 58, 15, 122 + shift, 102 - 19 * level, 0) for level, shift in enumerate((0, -4, 3, -2))
    ]
    return lid(*stack, die(3, 46, 36, 86, -10), die(4, 46, 62, 36, 14))


BOX = Box(
    title=TITLE,
    tagline=Text("Бросай кости, копи задания", "Roll the dice, fill the bank"),
    pitch=Text(
        "Бросайте кости по очереди: семёрка кладёт задание в банк, а на восьмёрке и девятке его забирают.",
        "Roll in turn: a seven puts a task in the bank, and an eight or a nine makes you take from it.",
    ),
    players=Text("от 2 до 6 игроков", "2 to 6 players"),
    best_for=range(3, 7),
    honour=Text("Лёгкая рука", "Lucky hand"),
    picture=picture,
    screens={"789": "ui.games.seven_eight_nine.screen"},
    saves=("ui.games.seven_eight_nine.saves",),
    ways=(Way("/789", people=range(2, 7)),),
)
