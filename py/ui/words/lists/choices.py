"""The player's last word on a reading: entries struck out, taken back or left as they were written."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.words.compare import fold
from engine.words.lists.entries import clean
from engine.words.lists.reading import MAX_LENGTH, Dropped, Reading
from engine.words.lists.verdicts import judge


@dataclass(frozen=True)
class Choices:
    """Entries go by their text, so that a choice outlasts edits to the lines around it."""

    struck: frozenset[str] = frozenset()
    restored: frozenset[str] = frozenset()
    as_written: frozenset[str] = frozenset()
    flipped: frozenset[int] = frozenset()  # columns and sheets whose tick the player has changed


@dataclass(frozen=True)
class Toggle:
    among: Literal["struck", "restored", "as_written", "flipped"]
    item: str | int


def toggled(choices: Choices, toggle: Toggle) -> Choices:
    return replace(choices, **{toggle.among: getattr(choices, toggle.among) ^ {toggle.item}})


def restorable(item: Dropped) -> str:
    """The card that a dropped entry would make, or "" if it would make none."""
    return (
        "" if item.why in ("repeat", "column", "sheet", "damaged") else as_card(clean(item.text) or item.text)
    )


def as_card(text: str) -> str:
    word = " ".join(text.split())
    return word if len(word) <= MAX_LENGTH else ""


def cards(reading: Reading, choices: Choices) -> tuple[str, ...]:
    """The words on show, those struck out included. What was taken back comes first, where it is seen."""
    if not (choices.restored or choices.as_written):
        return reading.words
    written = {word: as_card(reading.changed[word]) for word in choices.as_written & reading.changed.keys()}
    back = [restorable(item) for item in reading.dropped if item.text in choices.restored]
    # Only the few words that the player added can be repeats.
    added = {fold(word): word for word in [*back, *written.values()] if word}
    words = dict.fromkeys([*back, *(written.get(word) or word for word in reading.words)])
    return tuple(word for word in words if word and added.get(judge(word)[0], word) == word)


def too_long(reading: Reading, choices: Choices) -> list[Dropped]:
    """A list is not kept until the player has shortened these, or agreed to do without them."""
    return [item for item in reading.dropped if item.why == "too-long" and item.text not in choices.struck]
