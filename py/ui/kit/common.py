"""Phrases that several screens share."""

from ui.core.screen import Context
from ui.core.text import Text

BOX = Text("Игротека", "Igroteka")

BACK = Text("Назад", "Back")
CANCEL = Text("Отмена", "Cancel")
CLOSE = Text("Закрыть", "Close")
CONTINUE = Text("Продолжить", "Continue")
DONE = Text("Готово", "Done")
EXIT = Text("Выйти", "Exit")
HOME = Text("На главную", "Home")
NEXT = Text("Дальше", "Next")
PLAY = Text("Играть", "Play")
RESTART = Text("Начать заново", "Restart")
RETRY = Text("Повторить", "Try again")
RULES = Text("Правила", "Rules")
SEND = Text("Отправить", "Send")
SETTINGS = Text("Настройки", "Settings")
LANGUAGE = Text("Язык", "Language")
OTHER_LANGUAGE = Text("English", "Русский")
SOUND = Text("Звук и вибрация", "Sound and vibration")
LOUD_TURN = Text("Сигнал хода и в беззвучном режиме", "Signal my turn in silent mode too")
LOUD_TURN_HINT = Text("Он может остановить музыку в других приложениях.", "It may pause music in other apps.")
PRIVACY = Text("Приватность", "Privacy")
FRIENDS = Text("Друзья", "Friends")
NOT_NOW = Text("Не сейчас", "Not now")
UPDATE = Text("Обновить", "Update")
GOT_IT = Text("Понятно", "Got it")
CHECK_CONNECTION = Text("Проверить связь", "Check the connection")
YOUR_NAME = Text("Ваше имя", "Your name")
MAKE_TABLE = Text("Создать стол", "Make a table")
JOIN_TABLE = Text("Сесть за стол", "Join the table")
OWN_WORDS = Text("Свои слова", "Your own words")
OUT_OF = Text("{n} из {of}", "{n} of {of}")
LESS = Text("{what}: меньше", "{what}: less")
MORE = Text("{what}: больше", "{what}: more")

_GAME_IS_SAVED = Text(
    "Партия сохранится: её можно продолжить с главной.",
    "It is saved: you can continue it from the home screen.",
)
_GAME_IS_NOT_SAVED = Text(
    "Браузер не даёт сохранять. Продолжить партию можно с главной, но только пока страница открыта.",
    "The browser will not save. You can continue from the home screen, but only while this page stays open.",
)


def about_leaving_a_game(ctx: Context) -> str:
    return ctx.say(_GAME_IS_NOT_SAVED if ctx.storage.is_failing else _GAME_IS_SAVED)
