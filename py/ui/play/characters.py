"""The one cast of computer players, for every game: their names and their faces."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from base.game import bot_number
from ui.core.node import Node, h
from ui.core.text import Text

Mood = Literal["calm", "thinking", "startled", "glad", "sad"]


@dataclass(frozen=True)
class Character:
    """The paths are on a 24-unit grid: `shape` is the head, `patch` its lighter parts."""

    name: Text
    glad: Text
    sad: Text
    shape: str
    patch: str
    nose: str = "M10.6 15h2.8L12 16.8z"


_MUZZLE = "M12 14c3 0 5 1.7 5 3.8S15 21.3 12 21.3s-5-1.4-5-3.5S9 14 12 14z"

CHARACTERS = (
    Character(
        Text("Лиса", "Fox"),
        Text("Хи-хи!", "Tee-hee!"),
        Text("Фыр!", "Hmph!"),
        "M3 1l6 5.5h6L21 1l.5 9 2.5 3.5-6 5-6 5-6-5-6-5L2.5 10z",
        "M0 13.5l8 1 4 1.5 4-1.5 8-1-6 5-6 5-6-5zM4.5 4.5l3 2.8-3.3 1.7zM19.5 4.5l-3 2.8 3.3 1.7z",
    ),
    Character(
        Text("Филин", "Owl"),
        Text("Угу!", "Quite so!"),
        Text("Ух…", "Hoo…"),
        "M2 1.5l5.5 3h9l5.5-3V13c0 5.5-4.5 9.5-10 9.5S2 18.5 2 13z",
        "M7.9 7.2a4.2 4.2 0 1 0 .01 0zM16.1 7.2a4.2 4.2 0 1 0 .01 0z",
        "M10.5 13.8h3L12 17.2z",
    ),
    Character(
        Text("Кот", "Cat"),
        Text("Мур-р!", "Purr!"),
        Text("Мяу…", "Meow…"),
        "M2.5 2l6 4.5h7l6-4.5c0 4 1.5 8 1.5 11.5 0 5-5 8.5-11 8.5S1 18.5 1 13.5C1 10 2.5 6 2.5 2z",
        f"{_MUZZLE}M0 15l6 1v.7l-6-.9zM24 15l-6 1v.7l6-.9z"
        "M.5 19l5.5-1.3v.7L.8 19.7zM23.5 19L18 17.7v.7l5.2 1.3z",
    ),
    Character(
        Text("Волк", "Wolf"),
        Text("Ау-у!", "Awoo!"),
        Text("Р-р-р…", "Grr…"),
        "M4 0l5 5.5h6L20 0l1.5 9L24 14l-2.5.5 1 3-5 1.5-2 4.5h-7l-2-4.5-5-1.5 1-3L0 14l2.5-5z",
        "M10.5 12h3l3 6.5-1.7 4.2H9.2L7.5 18.5z",
        "M10 15h4l-2 2z",
    ),
    Character(
        Text("Заяц", "Hare"),
        Text("Ура!", "Hooray!"),
        Text("Ой!", "Eek!"),
        "M6.5-2C9 -2 10.5 2 10.5 7h3C13.5 2 15-2 17.5-2S20 4 18 9c2 1.5 3 3.5 3 6 0 4.5-4 7.5-9 7.5"
        "S3 19.5 3 15c0-2.5 1-4.5 3-6C4 4 4-2 6.5-2z",
        f"{_MUZZLE}M6.7 0c1.3 1 2 4 1.8 7C7 5 6.2 2 6.7 0zM17.3 0c-1.3 1-2 4-1.8 7C17 5 17.8 2 17.3 0z",
    ),
    Character(
        Text("Медведь", "Bear"),
        Text("То-то!", "Ho-ho!"),
        Text("Эх…", "Oof…"),
        "M3.3 8.7A3.8 3.8 0 1 1 8.5 4.5h7a3.8 3.8 0 1 1 5.2 4.2C22 10.5 22.5 12 22.5 14"
        "c0 5-4.5 8.5-10.5 8.5S1.5 19 1.5 14c0-2 .5-3.5 1.8-5.3z",
        f"{_MUZZLE}M4.7 3.5a1.6 1.6 0 1 0 .01 0zM19.3 3.5a1.6 1.6 0 1 0 .01 0z",
        "M10 15h4l-2 2z",
    ),
    Character(
        Text("Ёж", "Hedgehog"),
        Text("Пых!", "Snuffle!"),
        Text("Фр-р…", "Huff…"),
        "M12-1l2.5 3.5L18.5.5l.3 4.3L23 5l-1.5 4 2.5 3-2.5 2.5L23 18l-5 2-6 3-6-3-5-2 1.5-3.5"
        "L0 12l2.5-3L1 5l4.2-.2L5.5.5l4 2z",
        "M12 9c2-3.5 8-2.5 8 4 0 4-4 7.5-8 9.3C8 20.5 4 17 4 13c0-6.5 6-7.5 8-4z",
    ),
    Character(
        Text("Мышь", "Mouse"),
        Text("Пи-пи!", "Squeak!"),
        Text("Пи…", "Eep…"),
        "M4 10.5A5 5 0 1 1 10 6h4a5 5 0 1 1 6 4.5c1.5 5-3.5 10-8 12-4.5-2-9.5-7-8-12z",
        f"{_MUZZLE}M5 2.7a2.7 2.7 0 1 0 .01 0zM19 2.7a2.7 2.7 0 1 0 .01 0z",
    ),
    Character(
        Text("Лягушка", "Frog"),
        Text("Ква!", "Ribbit!"),
        Text("Бульк…", "Plop…"),
        "M3 11.5A4.7 4.7 0 1 1 12 9a4.7 4.7 0 1 1 9 2.5c2 1.2 3 2.8 3 4.5 0 4-5.5 6.5-12 6.5"
        "S0 20 0 16c0-1.7 1-3.3 3-4.5z",
        "M7.8 7.4a3.2 3.2 0 1 0 .01 0zM16.2 7.4a3.2 3.2 0 1 0 .01 0z",
        "M10.7 15a.5.5 0 1 0 .01 0zM13.3 15a.5.5 0 1 0 .01 0z",
    ),
    Character(
        Text("Поросёнок", "Piglet"),
        Text("Хрю!", "Oink!"),
        Text("Уи-и…", "Wee…"),
        "M1 2c3-.5 5.5.5 7 2.5h8C17.5 2.5 20 1.5 23 2c0 3-.5 5-2 6.5 1 1.5 1.5 3.3 1.5 5 0 5.5-4.5 9-10.5 9"
        "s-10.5-3.5-10.5-9c0-1.7.5-3.5 1.5-5C1.5 7 1 5 1 2z",
        "M10.5 13.3h3a2 2 0 0 1 0 4h-3a2 2 0 0 1 0-4z",
        "M10.7 14.6a.7.7 0 1 0 .01 0zM13.3 14.6a.7.7 0 1 0 .01 0z",
    ),
    Character(
        Text("Пёс", "Dog"),
        Text("Гав!", "Woof!"),
        Text("У-у…", "Aww…"),
        "M7 3h10c4-1 7 3 7 9 0 3.5-3.5 4-4.2.5V16c0 4-3.3 6.5-7.8 6.5S4.2 20 4.2 16v-3.5"
        "C3.5 16 0 15.5 0 12c0-6 3-10 7-9z",
        f"{_MUZZLE}M11 3h2l.8 12h-3.6z",
        "M10 15h4l-2 2z",
    ),
)

# The eyes, which are lines of no length with round ends; then the brows and the mouth.
_EXPRESSIONS: dict[Mood, tuple[str, str]] = {
    "calm": ("M8 11.6h0M16 11.6h0", "M10.5 18.7h3"),
    "thinking": ("M8.8 11h0M16.8 11h0", "M6.5 9h3.5M14.5 8.7l3.5-1M11 19l2.5-.6"),
    "startled": (
        "M8 11.6h0M16 11.6h0",
        "M6.3 8.8q1.7-1.5 3.4 0M14.3 8.8q1.7-1.5 3.4 0M12 18a1.1 1.1 0 1 0 .01 0",
    ),
    "glad": ("", "M6.2 12.2q1.8-2.6 3.6 0M14.2 12.2q1.8-2.6 3.6 0M9.6 18q2.4 2.6 4.8 0"),
    "sad": ("M8 12.3h0M16 12.3h0", "M6 10.3L9.5 9M18 10.3L14.5 9M10 19.7q2-2 4 0"),
}


def of(who: str) -> int | None:
    """A bot's character, by its place in the cast. None for a person."""
    number = bot_number(who)
    return (number - 1) % len(CHARACTERS) if number else None


def cry(character: int, feeling: Mood) -> Text | None:
    return {"glad": CHARACTERS[character].glad, "sad": CHARACTERS[character].sad}.get(feeling)


@cache
def head(character: int, feeling: Mood = "calm", late: bool = False) -> Node:
    """If `late`, it stays calm until a style sheet says otherwise."""
    drawing = CHARACTERS[character]
    return h(
        "svg.bot-head",
        h("path.bot-head-shape", d=drawing.shape),
        h("path.bot-head-patch", d=drawing.patch),
        h("path.bot-head-nose", d=drawing.nose),
        _expression(feeling, "g.bot-feeling"),
        _expression("calm", "g.bot-suspense") if late else None,
        viewBox="0 -2 24 26",
        data_character=character,
        data_mood=feeling,
        aria_hidden=True,
    )


def _expression(feeling: Mood, selector: str) -> Node:
    eyes, lines = _EXPRESSIONS[feeling]
    return h(selector, h("path.bot-head-eyes", d=eyes), h("path.bot-head-lines", d=lines))
