"""How the game names its players, its bids and what happens at the table."""

from bots.liars_dice import Level
from engine.liars_dice.bids import WILD, Bid, Challenge, Move
from engine.liars_dice.scoring import Cup, bonus
from engine.liars_dice.table import Showdown
from ui.core.screen import Context
from ui.core.text import Plural, Text

YOU = 0  # the person's seat
NAMES = (Text("Вы", "You"), Text("Лиса", "Fox"), Text("Филин", "Owl"), Text("Кот", "Cat"))
WHOSE_BID = (
    Text("Ваша заявка", "Your bid"),
    Text("Заявка Лисы", "Fox bids"),
    Text("Заявка Филина", "Owl bids"),
    Text("Заявка Кота", "Cat bids"),
)
LEVELS = {
    Level.EASY: Text("Новичок", "Novice"),
    Level.MEDIUM: Text("Любитель", "Regular"),
    Level.HARD: Text("Знаток", "Expert"),
    Level.MASTER: Text("Мастер", "Master"),
}
PLACES = {
    1: Text("Первое место", "First place"),
    2: Text("Второе место", "Second place"),
    3: Text("Третье место", "Third place"),
    4: Text("Четвёртое место", "Fourth place"),
}
OPPONENTS = Text("Соперники", "Opponents")
COACH = Text("Тренер", "Coach")
LEARN = Text("Пробный раунд", "Practice round")
PARTY = Text("Вечеринковый подсчёт", "Party scoring")
RECORD = Text("Мои успехи", "My record")
REVIEW = Text("Разбор партии", "Match review")
ROUND = Text("Раунд {number}", "Round {number}")
DICE = Plural(("{n} кость", "{n} кости", "{n} костей"), ("{n} die", "{n} dice"))
FACES = {
    1: Plural(("единица", "единицы", "единиц"), ("one", "ones")),
    2: Plural(("двойка", "двойки", "двоек"), ("two", "twos")),
    3: Plural(("тройка", "тройки", "троек"), ("three", "threes")),
    4: Plural(("четвёрка", "четвёрки", "четвёрок"), ("four", "fours")),
    5: Plural(("пятёрка", "пятёрки", "пятёрок"), ("five", "fives")),
    6: Plural(("шестёрка", "шестёрки", "шестёрок"), ("six", "sixes")),
}
# After a verb only the Russian singular changes: «заявить 1 пятёрку».
_ONE_AS_OBJECT = {
    1: Text("единицу", "one"),
    2: Text("двойку", "two"),
    3: Text("тройку", "three"),
    4: Text("четвёрку", "four"),
    5: Text("пятёрку", "five"),
    6: Text("шестёрку", "six"),
}

# What is said of the person, and what is said of an opponent.
Deed = tuple[Text, Text]
CHALLENGES = (Text("Вы обвиняете", "You challenge"), Text("{name} обвиняет", "{name} challenges"))
OPENS = (Text("Вы начинаете", "You open"), Text("Начинает {name}", "{name} opens"))
TO_MOVE = (Text("Ваш ход", "Your turn"), Text("{name} думает…", "{name} is thinking…"))
WINS = (Text("Вы победили!", "You win!"), Text("Побеждает {name}", "{name} wins"))
_LOSES = (Text("Вы теряете кость", "You lose a die"), Text("{name} теряет кость", "{name} loses a die"))
_IS_OUT = (Text("Вы выбываете", "You are out"), Text("{name} выбывает", "{name} is out"))

_COUNT = Text("{challenge}. На столе {total}: {parts}.", "{challenge}. The count is {total}: {parts}.")
_HOLDS = Text("Заявка верна.", "The bid is true.")
_FAILS = Text("Заявка ложная.", "The bid is false.")
_WILDS = Plural(("{n} джокер", "{n} джокера", "{n} джокеров"), ("{n} wild", "{n} wilds"))
_BONUS = Text("бонус {n}", "{n} bonus")
_CHALLENGE = Text("обвинить", "challenge")


def name(seat: int, ctx: Context) -> str:
    return ctx.say(NAMES[seat])


def deed(phrases: Deed, seat: int, ctx: Context) -> str:
    return ctx.say(phrases[seat != YOU], name=name(seat, ctx))


def dice_of(quantity: int, face: int, ctx: Context) -> str:
    return f"{quantity}\N{NO-BREAK SPACE}{ctx.say(FACES[face], n=quantity)}"


def bid(said: Bid, ctx: Context) -> str:
    return dice_of(said.quantity, said.face, ctx)


def bid_as_object(said: Bid, ctx: Context) -> str:
    return f"1 {ctx.say(_ONE_AS_OBJECT[said.face])}" if said.quantity == 1 else bid(said, ctx)


def move(made: Move, ctx: Context) -> str:
    return ctx.say(_CHALLENGE) if isinstance(made, Challenge) else bid(made, ctx)


def cup(dice: Cup) -> str:
    return ", ".join(map(str, dice))


def breakdown(showdown: Showdown, ctx: Context) -> str:
    """What the total is made of: «3 пятёрки + 2 джокера + бонус 1»."""
    face = showdown.bid.face
    dice = [die for opened in showdown.cups for die in opened]
    parts = [dice_of(dice.count(face), face, ctx)] if face in dice or not showdown.total else []
    if face != WILD and WILD in dice:
        parts.append(ctx.say(_WILDS, n=dice.count(WILD)))
    if showdown.party and (extra := sum(bonus(opened, face) for opened in showdown.cups)):
        parts.append(ctx.say(_BONUS, n=extra))
    return " + ".join(parts)


def count(showdown: Showdown, ctx: Context) -> str:
    """The challenge and what it found, as whole sentences."""
    challenge = deed(CHALLENGES, showdown.challenger, ctx)
    return ctx.say(_COUNT, challenge=challenge, total=showdown.total, parts=breakdown(showdown, ctx))


def truth(showdown: Showdown, ctx: Context) -> str:
    return ctx.say(_HOLDS if showdown.bid_holds else _FAILS)


def loss(showdown: Showdown, ctx: Context) -> str:
    return deed(_LOSES if showdown.counts_after[showdown.loser] else _IS_OUT, showdown.loser, ctx)
