"""Phrases that several screens share."""

from ui.text import Text

BOX = Text("Игротека", "Igroteka")
CODENAMES = Text("Скрытый код", "Hidden Code")
LIARS_DICE = Text("Лжец", "Liar")
SEVEN_EIGHT_NINE = Text("Семь-восемь-девять", "Seven-Eight-Nine")

BACK = Text("Назад", "Back")
CANCEL = Text("Отмена", "Cancel")
CLOSE = Text("Закрыть", "Close")
CONTINUE = Text("Продолжить", "Continue")
DONE = Text("Готово", "Done")
EXIT = Text("Выйти", "Exit")
HOME = Text("На главную", "Home")
PLAY = Text("Играть", "Play")
RESTART = Text("Начать заново", "Restart")
RETRY = Text("Повторить", "Try again")
RULES = Text("Правила", "Rules")
SETTINGS = Text("Настройки", "Settings")
SOUND = Text("Звук и вибрация", "Sound and vibration")
PRIVACY = Text("Приватность", "Privacy")
FRIENDS = Text("Друзья", "Friends")
NOT_NOW = Text("Не сейчас", "Not now")
OWN_WORDS = Text("Свои слова", "Your own words")
LESS = Text("{what}: меньше", "{what}: less")
MORE = Text("{what}: больше", "{what}: more")
