"""The rules page."""

from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.seven_eight_nine.cloth import stack
from ui.kit import dice
from ui.kit.icons import icon
from ui.kit.widgets import bullets, lesson

LEAD = Text(
    "От двух до шести игроков по очереди бросают две кости. Решает последняя цифра суммы, "
    "а цель — набрать как можно меньше заданий.",
    "Two to six players take turns to roll two dice. The last digit of the sum decides, "
    "and the aim is to collect as few tasks as you can.",
)
# The dice, the bank before and after them, the heading and the rule.
ROLLS = (
    (
        (3, 4),
        (2, 3),
        Text("7 — задание в банк", "7: a task goes in the bank"),
        Text("Пока оно ничьё, но банк растёт.", "It is nobody's yet, but the bank grows."),
    ),
    (
        (2, 6),
        (3, 1),
        Text("8 — вам полбанка", "8: take half the bank"),
        Text("Округляем вверх: из трёх заданий два ваши.", "Round up: of three tasks, two are yours."),
    ),
    (
        (4, 5),
        (3, 0),
        Text("9 — вам весь банк", "9: take the whole bank"),
        Text("Если банк пуст, 8 и 9 ничего не дают.", "If the bank is empty, an 8 or a 9 gives nothing."),
    ),
    (
        (5, 6),
        (3, 3),
        Text("Остальное — мимо", "Anything else: pass"),
        Text(
            "В том числе 10, 11 и 12. Кости переходят к следующему: дважды никто не бросает.",
            "That includes 10, 11 and 12. The dice go to the next player: nobody rolls twice.",
        ),
    ),
)
WINNING = Text("Кто побеждает", "Who wins")
WINNING_RULE = Text(
    "Тот, у кого после последнего раунда меньше всего заданий. Остальные выполняют столько, сколько набрали. "
    "Задания игра раздаёт в конце: сначала те, что вы записали сами, потом готовые.",
    "Whoever has the fewest tasks after the last round. The others do as many as they collected. "
    "The game deals the tasks at the end: first any that you wrote yourselves, then ready-made ones.",
)
SETTLED = (
    Text(
        "Раунд — по одному броску каждого. Раундов десять, если не выбрать иначе.",
        "A round is one roll by everyone. There are ten, unless you choose otherwise.",
    ),
    Text(
        "Банк сначала пуст и переходит из раунда в раунд. Остаток не достаётся никому.",
        "The bank starts empty and carries over. What is left at the end goes to nobody.",
    ),
    Text("При равенстве победу делят.", "A tie shares the win."),
    Text("Реванш начинает следующий игрок.", "The next player starts a rematch."),
)


def article(ctx: Context) -> Child:
    return [
        h("p", ctx.say(LEAD)),
        [
            lesson(ctx.say(heading), ctx.say(rule), picture=_example(faces, banks))
            for faces, banks, heading, rule in ROLLS
        ],
        lesson(ctx.say(WINNING), ctx.say(WINNING_RULE)),
        lesson(ctx.say(dice.HOUSE_RULES), bullets(ctx, SETTLED)),
    ]


def _example(faces: tuple[int, int], banks: tuple[int, int]) -> Child:
    before, after = banks
    return h(".dice-example", map(dice.die, faces), h("span.gap"), stack(before), icon("arrow"), stack(after))
