"""Phrases that several parts of «Один намёк» share."""

from collections.abc import Mapping

from engine.one_hint.room import HintRefusal, Outcome
from engine.words.refusals import WordRefusal
from ui.core.text import Text
from ui.play import lobby
from ui.words import texts as word_texts

OUTCOMES: Mapping[Outcome, Text] = {
    "right": Text("Верно!", "Right!"),
    "wrong": Text("Мимо: сгорает и следующее слово", "Wrong: the next word is lost too"),
    "passed": Text("Пас", "Passed"),
}
STRUCK = Text("вычеркнут", "struck out")

REFUSALS: Mapping[str, Text] = {
    **lobby.REFUSALS,
    **word_texts.REFUSALS,
    WordRefusal.CLUE_ON_BOARD: Text("Это и есть загаданное слово.", "That is the secret word itself."),
    HintRefusal.SAME_ROOT: Text(
        "Похоже, корень тот же. Возьмите другое слово.", "That seems to share its root. Try another word."
    ),
    HintRefusal.SAME_TWICE: Text("Нужны два разных намёка.", "The two hints must differ."),
}
