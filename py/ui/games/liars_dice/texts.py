"""How the game names its bids and what happens at the table."""

from collections.abc import Iterable

from bots.liars_dice import Level
from engine.liars_dice.bids import WILD, Bid, Challenge, Move
from engine.liars_dice.scoring import Cup, bonus
from engine.liars_dice.table import Showdown
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.liars_dice.cast import Cast, Player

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
    5: Text("Пятое место", "Fifth place"),
    6: Text("Шестое место", "Sixth place"),
}
LEVEL_HINTS = {
    Level.EASY: Text("Верит только среднему броску", "Believes only in an average roll"),
    Level.MEDIUM: Text("Точно считает шансы", "Works out the exact odds"),
    Level.HARD: Text("Читает ваши заявки и блефует", "Reads your bids, and bluffs"),
    Level.MASTER: Text("Играет в полную силу. И не подглядывает", "Plays its very best, and never peeks"),
}
OPPONENTS = Text("Соперники", "Opponents")
COACH = Text("Тренер", "Coach")
LEARN = Text("Пробный раунд", "Practice round")
PARTY = Text("Вечеринковый подсчёт", "Party scoring")
PARTY_HINT = Text("Бонус за удачный стакан", "A bonus when a whole cup counts")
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

# What is said of whoever is at this screen, and what is said of anyone else.
Deed = tuple[Text, Text]
BIDS = (Text("Ваша заявка", "Your bid"), Text("{name} заявляет", "{name} bids"))
CHALLENGES = (Text("Вы обвиняете", "You challenge"), Text("{name} обвиняет", "{name} challenges"))
OPENS = (Text("Вы начинаете", "You open"), Text("Начинает {name}", "{name} opens"))
TO_MOVE = (Text("Ваш ход", "Your turn"), Text("{name} думает…", "{name} is thinking…"))
WINS = (Text("Вы победили!", "You win!"), Text("Побеждает {name}", "{name} wins"))
BOT_MOVED = (
    Text("За вас сходил бот", "A bot moved for you"),
    Text("{name}: ход сделал бот", "A bot moved for {name}"),
)
STAND_IN = {
    "timer": (
        Text("Время вышло: за вас ходит бот", "Time is up: a bot moves for you"),
        Text("{name}: время вышло, ходит бот", "Time is up: a bot moves for {name}"),
    ),
    "host": (
        Text("За вас ходит бот", "A bot moves for you"),
        Text("{name}: ходит бот", "A bot moves for {name}"),
    ),
}
_LOSES = (Text("Вы теряете кость", "You lose a die"), Text("{name} теряет кость", "{name} loses a die"))
_IS_OUT = (Text("Вы выбываете", "You are out"), Text("{name} выбывает", "{name} is out"))

REROLLED = Text("Кости переброшены", "The dice were rolled again")
YOUR_DICE = Text("Ваши кости: {dice}", "Your dice: {dice}")
IN_PLAY = Text("В игре {dice}", "{dice} in play")
BIDS_SO_FAR = Text("Заявки раунда", "This round's bids")

_COUNT = Text("{challenge}. На столе {total}: {parts}.", "{challenge}. The count is {total}: {parts}.")
_HOLDS = Text("Заявка верна.", "The bid is true.")
_FAILS = Text("Заявка ложная.", "The bid is false.")
_WILDS = Plural(("{n} джокер", "{n} джокера", "{n} джокеров"), ("{n} wild", "{n} wilds"))
_BONUS = Text("бонус {n}", "{n} bonus")
_CHALLENGE = Text("обвинить", "challenge")


def deed(phrases: Deed, player: Player, ctx: Context) -> str:
    return ctx.say(phrases[not player.you], name=player.name)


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


def your_dice(hand: Cup, ctx: Context) -> str:
    return ctx.say(YOUR_DICE, dice=cup(hand))


def in_play(counts: Iterable[int], ctx: Context) -> str:
    return ctx.say(IN_PLAY, dice=ctx.say(DICE, n=sum(counts)))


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


def count(showdown: Showdown, cast: Cast, ctx: Context) -> str:
    """The challenge and what it found, as whole sentences."""
    challenge = deed(CHALLENGES, cast[showdown.challenger], ctx)
    return ctx.say(_COUNT, challenge=challenge, total=showdown.total, parts=breakdown(showdown, ctx))


def truth(showdown: Showdown, ctx: Context) -> str:
    return ctx.say(_HOLDS if showdown.bid_holds else _FAILS)


def loss(showdown: Showdown, cast: Cast, ctx: Context) -> str:
    return deed(_LOSES if showdown.counts_after[showdown.loser] else _IS_OUT, cast[showdown.loser], ctx)
