"""The rules, in a minute."""

from engine.one_hint.table import Hint
from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.one_hint import slips
from ui.kit.widgets import lesson

LEAD = Text(
    "Все играют заодно. Слов тринадцать, и каждое отгадывает следующий по кругу.",
    "Everyone is on one side. There are thirteen words, and you take turns to guess them.",
)
WORD = Text("ёж", "hedgehog")
HINTS = Text("иголки туман иголка яблоко", "spines curl spine hibernate")
WRITE = Text("Напишите намёк", "Write a hint")
WRITE_RULE = Text(
    "Слово видят все, кроме отгадчика. Каждый тайно пишет одно слово, а втроём — по два. "
    "Само слово и однокоренные нельзя.",
    "Everyone but the guesser sees the word. Each secretly writes one word, or two when three play. "
    "Not the word itself, nor one with its root.",
)
STRIKE = Text("Одинаковые сгорают", "Matching hints are lost")
STRIKE_RULE = Text(
    "Совпавшие намёки и формы одного слова вычёркиваются. Любой из авторов может вычеркнуть "
    "или вернуть намёк, пока отгадчик их не видит.",
    "Hints that match, or are forms of one word, are struck out. Any hinter may strike out or restore one "
    "before the guesser sees what is left.",
)
GUESS = Text("Одна попытка", "One try")
GUESS_RULE = Text(
    "Верный ответ в любой форме — очко. Пас ничего не даёт. Ошибка сжигает ещё и следующее слово. "
    "Любой игрок может засчитать ответ или отменить очко, пока не сыграно следующее слово.",
    "A right answer, in any form, scores one. A pass scores nothing. "
    "A wrong answer also uses up the next word. Any player may overturn a verdict until the next one.",
)


def article(ctx: Context) -> Child:
    hints = enumerate(ctx.say(HINTS).split())
    example = [slips.slip(Hint("", word, struck=nth % 2 == 0), nth, "", ctx) for nth, word in hints]
    return [
        h("p", ctx.say(LEAD)),
        lesson(ctx.say(WRITE), ctx.say(WRITE_RULE), picture=slips.card(ctx.say(WORD))),
        lesson(ctx.say(STRIKE), ctx.say(STRIKE_RULE), picture=h(".hint-slips", example)),
        lesson(ctx.say(GUESS), ctx.say(GUESS_RULE)),
    ]
