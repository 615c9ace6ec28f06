"""The built-in word packs, by name."""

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

_CHILDRENS_PACKS = ("general", "animals", "childhood", "films", "food", "games", "nature", "new_year")
FOR_CHILDREN = WordChoice(frozenset(f"ru/{pack}" for pack in _CHILDRENS_PACKS), levels=frozenset({1}))
