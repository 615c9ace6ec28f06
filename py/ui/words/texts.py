"""Phrases that the word games share."""

from collections.abc import Mapping

from engine.words.refusals import WordRefusal
from ui.core.text import Plural, Text

WORDS = Text("Слова", "Words")
WORD_COUNT = Plural(("{n} слово", "{n} слова", "{n} слов"), ("{n} word", "{n} words"))
OPEN = Text("Открыть «{word}»", "Open “{word}”")
PICK = Text("Выберите карту", "Pick a card")
END_TURN = Text("Закончить ход", "End turn")
YOU_WATCH = Text("Вы зритель.", "You are watching.")
STILL_WRITING = Text("Ещё пишут: {names}", "Still writing: {names}")
YOUR_ANSWER = Text("Ваш ответ", "Your answer")
ANSWER = Text("Ответить", "Answer")
UNKNOWN = Text("Бот не знает слова «{word}»", "The bot does not know “{word}”")
MEANT = Text("Загадано: {words}", "Meant: {words}")
BEST_CLUE = Text("Лучшая подсказка", "The best clue")
FATAL_CARD = Text("Роковая карта", "The fatal card")
_NEEDS_25 = Text("На поле нужны 25 разных слов.", "A board needs 25 different words.")

REFUSALS: Mapping[str, Text] = {
    WordRefusal.NO_DICTIONARY: Text(
        "Словарь ещё загружается. Попробуйте через пару секунд.",
        "The dictionary is still loading. Try again in a moment.",
    ),
    WordRefusal.BAD_WORDS: _NEEDS_25,
    WordRefusal.TOO_FEW_WORDS: _NEEDS_25,
    WordRefusal.CLUE_EMPTY: Text("Напишите слово.", "Type a word."),
    WordRefusal.CLUE_TOO_LONG: Text("Слишком длинно: не больше 30 букв.", "Too long: 30 letters at most."),
    WordRefusal.CLUE_NOT_ONE_WORD: Text("Только одно слово, без пробелов.", "One word only, with no spaces."),
    WordRefusal.CLUE_NOT_LETTERS: Text(
        "Только буквы, дефис и апостроф.", "Letters only, and hyphens or apostrophes inside the word."
    ),
    WordRefusal.CLUE_ON_BOARD: Text("Это слово лежит на поле.", "That word is on the board."),
    WordRefusal.CLUE_NUMBER: Text("Число — от 0 до 9.", "The number runs from 0 to 9."),
}
