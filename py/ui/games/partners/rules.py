"""The rules, in a minute."""

from engine.partners.keys import OVERLAP, Kind
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners.ladder import LADDER
from ui.kit.icons import icon
from ui.kit.widgets import lesson
from ui.words.board import COLOURS, Face, Token, specimen

GOAL = Text("Вы заодно", "You are on one side")
GOAL_TEXT = Text(
    "На поле 25 слов, и среди них 15 агентов. У каждого из двоих свой ключ: на нём видно 9 агентов и "
    "3 убийц. Ваших агентов отгадывает напарник, а вы — его. Найдёте всех — победа общая.",
    "Among the 25 words are 15 agents. Each of you has a key that shows 9 agents and 3 assassins. Your "
    "partner guesses your agents, and you guess theirs. Find them all, and you both win.",
)
CLUE = Text("Подсказывайте по очереди", "Take turns to give a clue")
CLUE_TEXT = Text(
    "Одно слово и число: сколько ваших агентов оно объединяет. Называть слово с поля нельзя.",
    "One word, and a number: how many of your agents it ties together. It may not be a word on the board.",
)
GUESS = Text("Отгадывайте", "Guess")
GUESS_TEXT = Text(
    "Откройте хотя бы одну карту, дальше — сколько хотите. Решает ключ того, кто подсказал.",
    "Open at least one card, and then as many as you like. The key of whoever gave the clue decides.",
)
OUTCOMES = (
    Text("Агент найден для обоих; можно продолжать.", "An agent is found for both, and you may go on."),
    Text(
        "Мирный житель кончает ход. На карте остаётся метка, но напарник ещё может её открыть.",
        "A bystander ends the turn. The card is marked for you, and your partner may still guess it.",
    ),
    Text("Убийца — поражение.", "An assassin loses the game."),
)
TIME = Text("Ходов мало", "Turns are few")
TIME_TEXT = Text(
    "Их 11, 10 или 9 на двоих. Чьи агенты найдены все, тот больше не подсказывает. Когда ходы кончатся, оба "
    "отгадывают без подсказок, и любой промах — поражение.",
    "You share 11, 10 or 9 of them. Once all your agents are found, you give no more clues. When the turns "
    "run out, you both guess with no more clues, and any miss loses.",
)
KEYS = Text("Ключи разные", "The keys differ")
KEYS_TEXT = Text(
    "Один из ваших убийц у напарника — агент, и открыть его придётся вам. Вот кем ваши карты будут у него:",
    "One of your assassins is an agent on the other key, and you will have to open it. Here is what your "
    "cards are to your partner:",
)
MISSIONS_TEXT = Text(
    "Их двенадцать, и каждая победа открывает следующую. У миссии своё число ходов и свои условия: они "
    "написаны над полем. Промах — это мирный житель; промах сверх запаса — поражение.",
    "There are twelve, and each win opens the next. A mission has its own number of turns and its own terms, "
    "which stand over the board. A miss is a bystander, and one more than you can spare loses.",
)
YOURS = Text("У вас", "Yours")
EXAMPLE = Text("Море", "Sea")
EXAMPLE_WORDS = (Text("волна", "wave"), Text("якорь", "anchor"), Text("утюг", "iron"), Text("луна", "moon"))


def article(ctx: Context) -> Child:
    words = [ctx.say(word) for word in EXAMPLE_WORDS]
    key = [
        Face(word, kind) for word, kind in zip(words, ("agent", "agent", "neutral", "assassin"), strict=True)
    ]
    missed = Face(words[2], tokens=(Token("neutral", "", ""),))
    guessed = [*(card._replace(opened=True) for card in key[:2]), missed, Face(words[3])]
    clue = h("p.specimen-clue", ctx.say(EXAMPLE), " · ", h("b", "2"))
    outcomes = h("ul", [h("li", ctx.say(outcome)) for outcome in OUTCOMES])
    return [
        lesson(ctx.say(GOAL), ctx.say(GOAL_TEXT)),
        lesson(ctx.say(CLUE), ctx.say(CLUE_TEXT), picture=[clue, h(".specimens", map(specimen, key))]),
        lesson(
            ctx.say(GUESS), ctx.say(GUESS_TEXT), outcomes, picture=h(".specimens", map(specimen, guessed))
        ),
        lesson(ctx.say(TIME), ctx.say(TIME_TEXT)),
        lesson(ctx.say(KEYS), ctx.say(KEYS_TEXT), _overlap(ctx)),
        lesson(ctx.say(LADDER), ctx.say(MISSIONS_TEXT)),
    ]


def _overlap(ctx: Context) -> Node:
    def head(kind: Kind, scope: str) -> Node:
        return h(
            "th", icon(kind.value), " ", ctx.say(COLOURS[kind.value]), scope=scope, data_colour=kind.value
        )

    rows = [
        h("tr", head(kind, "row"), [h("td", str(row[other])) for other in Kind])
        for kind, row in OVERLAP.items()
    ]
    heads = h("tr", h("th", ctx.say(YOURS), scope="col"), [head(kind, "col") for kind in Kind])
    return h("table.pair-overlap", h("thead", heads), h("tbody", rows))
