"""The built-in word packs, by name."""

from dataclasses import replace

from base.game import Deck
from engine.words.choice import WordChoice
from ui.core.text import Text

RUSSIAN_FAMILY = {
    "ru/general": Text("Обычный", "General"),
    "ru/animals": Text("Животные", "Animals"),
    "ru/childhood": Text("Детство", "Childhood"),
    "ru/cities": Text("Города", "Cities"),
    "ru/films": Text("Фильмы", "Films"),
    "ru/food": Text("Еда", "Food"),
    "ru/games": Text("Игры", "Games"),
    "ru/music": Text("Музыка", "Music"),
    "ru/nature": Text("Природа", "Nature"),
    "ru/new_year": Text("Новый год", "New Year"),
    "ru/professions": Text("Профессии", "Professions"),
    "ru/sport": Text("Спорт", "Sport"),
    "ru/technology": Text("Технологии", "Technology"),
}
ENGLISH = "en/general"
OTHERS = {ENGLISH: Text("Английский", "English"), "ru/adult": Text("18+", "18+ (Russian)")}
PACKS = RUSSIAN_FAMILY | OTHERS
# Those that belong to one game, and are never offered for a board.
SPECIAL = {
    "ru/gestures": Text("Что можно показать", "Things to show (Russian)"),
    "en/gestures": Text("Что можно показать (английский)", "Things to show"),
    "ru/phrases": Text("Смешные фразы", "Funny phrases (Russian)"),
    "en/phrases": Text("Смешные фразы (английский)", "Funny phrases"),
}
KNOWN = PACKS | SPECIAL

_CHILDRENS_PACKS = ("general", "animals", "childhood", "films", "food", "games", "nature", "new_year")
FOR_CHILDREN = WordChoice(frozenset(f"ru/{pack}" for pack in _CHILDRENS_PACKS), levels=frozenset({1}))


def for_deck(words: WordChoice, deck: Deck) -> WordChoice:
    """The room's choice as a game takes it. A game's own pack comes in the chosen languages."""
    words = replace(words, levels=frozenset({deck.level})) if deck.level else words
    if deck.pack:
        return replace(
            words, packs=frozenset(f"{pack.partition('/')[0]}/{deck.pack}" for pack in words.packs)
        )
    widened = deck.wide and words.usual and ENGLISH not in words.packs
    return replace(words, packs=frozenset(RUSSIAN_FAMILY)) if widened else words
