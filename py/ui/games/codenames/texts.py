"""Phrases that several parts of the word game share."""

from engine.codenames.cards import Colour, Team
from engine.codenames.players import Style
from ui.core.text import Plural, Text

TEAMS = {Team.RED: Text("Красные", "Red"), Team.BLUE: Text("Синие", "Blue")}
# After «ход», «капитан», «победа».
OF_TEAM = {Team.RED: Text("красных", "Red"), Team.BLUE: Text("синих", "Blue")}
COLOURS = {
    Colour.RED: Text("красный агент", "red agent"),
    Colour.BLUE: Text("синий агент", "blue agent"),
    Colour.NEUTRAL: Text("мирный житель", "bystander"),
    Colour.ASSASSIN: Text("убийца", "assassin"),
}
STYLES = {Style.CAREFUL: Text("Осторожный", "Careful"), Style.BOLD: Text("Смелый", "Bold")}

CAPTAIN = Text("Капитан", "Captain")
OPERATIVE = Text("Оперативник", "Operative")
NEW_GAME = Text("Новая игра", "New game")
RECAP = Text("Ход партии", "Turn by turn")
WORDS = Text("Слова", "Words")
UNLIMITED = Text("без ограничения", "unlimited")
SPOKEN = Text("Подсказка вслух", "Spoken clue")
WORD_COUNT = Plural(("{n} слово", "{n} слова", "{n} слов"), ("{n} word", "{n} words"))
AGENTS_LEFT = Plural(
    ("остался {n} агент", "осталось {n} агента", "осталось {n} агентов"),
    ("{n} agent left", "{n} agents left"),
)
BOTS_NEED_RUSSIAN = Text(
    "Боты знают только русские слова, и то не все. С этими они не справятся.",
    "Bots know only Russian words, and not all of them. These words are beyond them.",
)
BOTS_UNAVAILABLE = Text(
    "Не удалось загрузить словарь ботов. Нужен интернет, пробуем снова.",
    "Could not load the bots' dictionary. Check your connection; trying again.",
)

NOT_NOW = Text("Сейчас так нельзя.", "That is not possible now.")
REASONS = {
    "not_now": NOT_NOW,
    "stale": Text("Кто-то успел раньше.", "Someone got there first."),
    "not_host": Text("Это может только хозяин стола.", "Only the host can do that."),
    "not_your_move": Text("Сейчас не ваш ход.", "It is not your move."),
    "no_clue_yet": Text("Дождитесь подсказки.", "Wait for the clue."),
    "paused": Text("Игра на паузе.", "The game is paused."),
    "already_open": Text("Эта карта уже открыта.", "That card is already open."),
    "captain_taken": Text("Место капитана уже занято.", "The captain's seat is taken."),
    "table_full": Text("Все десять мест заняты.", "All ten seats are taken."),
    "seats_fixed": Text(
        "Во время игры команду и роль не меняют.", "Teams and roles cannot change during a game."
    ),
    "saw_key": Text("Кто видел ключ, тот не отгадывает.", "Whoever has seen the key cannot guess."),
    "no_key": Text("Продолжить партию может только капитан.", "Only a captain can carry the game on."),
    "too_few_players": Text(
        "Нужны хотя бы четыре игрока на связи.", "At least four players must be connected."
    ),
    "team_too_small": Text("В каждой команде нужны хотя бы двое.", "Each team needs at least two players."),
    "age_unconfirmed": Text(
        "Для набора 18+ возраст должны подтвердить все.", "Everyone must confirm their age for the 18+ pack."
    ),
    "bad_words": Text("На поле нужны 25 разных слов.", "A board needs 25 different words."),
    "too_few_words": Text("На поле нужны 25 разных слов.", "A board needs 25 different words."),
    "clue_empty": Text("Напишите слово.", "Type a word."),
    "clue_too_long": Text("Слишком длинно: не больше 30 букв.", "Too long: 30 letters at most."),
    "clue_not_one_word": Text("Только одно слово, без пробелов.", "One word only, with no spaces."),
    "clue_not_letters": Text(
        "Только буквы и дефис внутри слова.", "Letters only, and hyphens inside the word."
    ),
    "clue_on_board": Text("Это слово лежит на поле.", "That word is on the board."),
    "clue_number": Text("Число — от 0 до 9.", "The number runs from 0 to 9."),
}


def reason(code: str) -> Text:
    return REASONS.get(code, NOT_NOW)
