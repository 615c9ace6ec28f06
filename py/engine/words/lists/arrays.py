"""Lists that other programs export as JSON."""

import re
from collections.abc import Iterator

from base import codec
from base.errors import Malformed
from engine.words.lists.entries import has_letters
from engine.words.lists.lines import tidy
from engine.words.lists.reading import BadList, Line, Report

_OPENING = re.compile(r'(?:\s*(?:```|//|#).*\n){0,5}\s*(?=\[\s*[\[{"]|\{\s*")')
# Strings are matched too, so that a comma inside one is left alone.
_SPARE = re.compile(r'("(?:[^"\\\n]|\\.){0,200}")|,(?=\s*[]}])|^ {0,8}(?:```|//|#).*', re.MULTILINE)
_WORD_KEYS = ("words", "слова", "word", "слово", "text", "term")
_SMALLEST_DICTIONARY = 8


def json_entries(text: str, report: Report) -> list[Line] | None:
    """The entries of a JSON list by their places in it, or None when the text is not JSON."""
    if not _OPENING.match(text):
        return None
    try:
        strings = list(_strings(codec.read_json(_SPARE.sub(r"\1", text)), depth=5))
    except Malformed:
        if "{" in text:
            raise BadList("code") from None
        return None  # a broken array is still a list with quotes
    if not any(wanted for _, wanted in strings):
        raise BadList("code")
    found = []
    for place, (string, wanted) in enumerate(strings, 1):
        text = string if string.isalpha() else " ".join(tidy(string).split())
        if text and wanted:
            found.append((place, text))
        elif text:
            report.drop(place, "note", text)
    return found


def _strings(data: object, depth: int, wanted: bool = True) -> Iterator[tuple[str, bool]]:
    if isinstance(data, str):
        yield data, wanted
    elif isinstance(data, list) and depth:
        for item in data:
            yield from _strings(item, depth - 1, wanted)
    elif isinstance(data, dict) and depth:
        nested = {key for key, value in data.items() if isinstance(value, list | dict)}
        named = [key for name in _WORD_KEYS for key in data if key.lower() == name][:1]
        # A dictionary's words are its keys, even if one of them is "word".
        is_dictionary = len(data) >= _SMALLEST_DICTIONARY and not nested and (depth > 4 or not named)
        for key, value in data.items():
            if is_dictionary:
                yield from _strings(key if has_letters(key) else None, depth, wanted)
            taken = not has_letters(key) if is_dictionary else key in (named or nested or {"name"})
            yield from _strings(value, depth - 1, wanted and taken)
