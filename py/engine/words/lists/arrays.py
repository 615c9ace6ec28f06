"""Lists that other programs export as JSON."""

import re

from base import codec
from base.errors import Malformed
from engine.words.lists.reading import BadList

_OPENING = re.compile(r'\s*(?:\[\s*[\[{"]|\{\s*")')
_FENCE_OR_COMMENT = re.compile(r"^ {0,8}(?:```|//|#).*", re.MULTILINE)
# Strings are matched too, so that a comma inside one is left alone.
_SPARE_COMMA = re.compile(r'("(?:[^"\\\n]|\\.){0,200}")|,(?=\s*[]}])')
_WORD_KEYS = ("words", "слова", "word", "слово", "text", "term")
_MAX_DEPTH = 4


def json_strings(text: str) -> list[str] | None:
    """The entries of a JSON list, or None when the text is not JSON."""
    text = _FENCE_OR_COMMENT.sub("", text)
    if not _OPENING.match(text):
        return None
    try:
        data = codec.read_json(_SPARE_COMMA.sub(r"\1", text))
    except Malformed:
        if "{" in text:
            raise BadList("code") from None
        # A broken array is still a list with quotes.
        return None
    if strings := _strings(data, _MAX_DEPTH):
        return strings
    raise BadList("code")


def _strings(data: object, depth: int) -> list[str]:
    if isinstance(data, str):
        return [data]
    if isinstance(data, dict):
        data = _word_fields({key.lower(): value for key, value in data.items()})
    if not isinstance(data, list) or not depth:
        return []
    return [string for item in data for string in _strings(item, depth - 1)]


def _word_fields(fields: dict[str, object]) -> list[object]:
    for key in _WORD_KEYS:
        if key in fields:
            return [fields[key]]
    lists: list[object] = [value for value in fields.values() if isinstance(value, list)]
    # Beside a list of words, "name" is the list's own.
    return lists or [fields.get("name")]
