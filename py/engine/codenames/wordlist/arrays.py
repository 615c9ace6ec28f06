"""A released name, on top of `engine.words.lists.arrays`."""

from engine.words.lists.arrays import json_entries
from engine.words.lists.reading import Report


def json_strings(text: str) -> list[str] | None:
    found = json_entries(text, Report())
    return None if found is None else [string for _, string in found]
