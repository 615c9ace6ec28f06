"""Phrases that several of the game's screens share."""

from collections.abc import Mapping

from engine.explain.match import Form, Way
from ui.core.text import Text

WAYS: Mapping[Way, Text] = {
    "words": Text("Объясни", "Explain"),
    "gestures": Text("Покажи", "Act it out"),
    "hat": Text("Шляпа", "The hat"),
}
FORMS: Mapping[Form, Text] = {
    "teams": Text("Команды", "Teams"),
    "together": Text("Все вместе", "All together"),
    "each": Text("Каждый за себя", "Each for themselves"),
    "bot": Text("Объясняет бот", "A bot explains"),
}
# Each round of the hat: its name and its rule. The first two are also the other ways to play.
ROUNDS = (
    (
        Text("Словами", "In words"),
        Text("Без самого слова, однокоренных и перевода.", "Never the word, its root or its translation."),
    ),
    (
        Text("Жестами", "By gestures"),
        Text("Молча: ни слова, ни звука.", "In silence: not a word, not a sound."),
    ),
    (Text("Одним словом", "With one word"), Text("Ровно одно слово на каждое.", "Just one word for each.")),
)
GOT = Text("Угадали", "Got it")
SKIP = Text("Пропуск", "Skip")
NOBODY = Text("Никто", "Nobody")
TIME_IS_UP = Text("Время! Последнее слово", "Time! The last word")
SECONDS = Text("{n} с", "{n} s")
