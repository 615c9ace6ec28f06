"""The computer players: their names, their faces, and how they take what happens."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from engine.liars_dice.table import View
from ui.core.node import Node, h
from ui.core.text import Text

Mood = Literal["calm", "thinking", "startled", "glad", "sad"]

_JUMP = 2  # a raise by this many dice startles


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
)
NAMES = tuple(character.name for character in CHARACTERS)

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


def mood(view: View, seat: int) -> Mood:
    """It follows from the bids and the opened cups alone, so a face gives no closed cup away."""
    if showdown := view.showdown:
        if seat == showdown.loser:
            return "sad"
        return "glad" if seat in (showdown.bidder, showdown.challenger) else "calm"
    if not view.counts[seat]:
        return "sad"
    jumped = len(view.bids) > 1 and view.bids[-1].quantity - view.bids[-2].quantity >= _JUMP
    if jumped and seat != view.bidders[-1]:
        return "startled"
    return "thinking" if view.turn == seat else "calm"


def cry(character: int, feeling: Mood) -> Text | None:
    return {"glad": CHARACTERS[character].glad, "sad": CHARACTERS[character].sad}.get(feeling)


@cache
def head(character: int, feeling: Mood = "calm", late: bool = False) -> Node:
    """If `late`, it stays calm until the showdown's verdict."""
    drawing = CHARACTERS[character]
    return h(
        "svg.liar-head",
        h("path.liar-head-shape", d=drawing.shape),
        h("path.liar-head-patch", d=drawing.patch),
        h("path.liar-head-nose", d=drawing.nose),
        _expression(feeling, "g.liar-feeling"),
        _expression("calm", "g.liar-suspense") if late else None,
        viewBox="0 -2 24 26",
        data_character=character,
        data_mood=feeling,
        aria_hidden=True,
    )


def _expression(feeling: Mood, selector: str) -> Node:
    eyes, lines = _EXPRESSIONS[feeling]
    return h(selector, h("path.liar-head-eyes", d=eyes), h("path.liar-head-lines", d=lines))


HEADS = tuple(map(head, range(len(CHARACTERS))))
