"""From cells to entries: splits what holds several, and strips numbers, bullets and quotes."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from engine.words.lists.reading import MAX_ENTRIES, MAX_LENGTH, BadList, Cell, Dropped

_QUOTES = {'"': '"', "«": "»", "“": "”", "„": "“", "'": "'", "‘": "’", "(": ")", "[": "]"}
_QUOTED = r'"(?:[^"]|""){0,999}"|«[^«»]{0,99}»|“[^“”]{0,99}”|„[^„“]{0,99}“'
_PICTOGRAPH = "\u2190-\u2bff\U0001f000-\U0001faff\ue000-\uf8ff"
# «1.», «2)», «№3», «4 -», «б)», «IV.»; but not «12 стульев», «5-й элемент» or «1.5 литра».
_NUMBER = (
    r"(?:\d{1,5}\.)*\(?\d{1,5}(?:\.?\)|[.:](?!\d)| [-–—] |\u20e3)|[№#] ?\d{1,5}\b[.)]?|"
    r"[a-zа-я]\)|[a-zа-я]\. |[IVX]{2,6}\. "
)
MARKER = re.compile(rf"{_NUMBER}|[-–—*+•·‣>{_PICTOGRAPH}]")
_LEADING = re.compile(rf"(?:{_NUMBER}|\[[ xх]?\]|[^\w\"«“„'‘(\[<\ufffd]|_)*")
_TRAILING = re.compile(rf"[ .,;:…*_`~|/\\–—{_PICTOGRAPH}-]")
_INLINE_NUMBER = re.compile(r"(?<![^\s,;])\d{1,5}[.)] ?(?=[^\W\d]|[\"«])")
_BARE_NUMBER = re.compile(r"(\d{1,5})[ -]+(?=\D)")
_LEVEL = re.compile(r"(?: [-–—]|:)? \(?([1-5])\)?$")
_DEFINITION = re.compile(r" [-–—=] |: ")
# These also occur inside names («AC/DC», «Mr. Bean»), so they separate only when they come again and again.
_WEAK_SEPARATORS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"[{_PICTOGRAPH}]+",
        r" [-–—+*] ",
        r"[/\\]",
        r"(?<=\w\w)\. ",
        r"(?<=\S) {2,}",
        r" (?=#\w)",
    )
)
_SPACED = re.compile(rf"{_QUOTED}|[А-ЯЁ]\w{{1,20}}(?:ий|ый|ая|ое|ые) [А-ЯЁ]\S+|\S+")
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        "и в во не на я с со что а но как он она они мы вы ты по из у к за от о для это то же бы был "
        "была было его её когда или где the a an and of to in is was it that for with i you we on",
    )
)
_HOPELESS_LENGTH = 500
_LETTER = re.compile(r"[^\W\d_]")
_DASH_IN_WORD = re.compile(r"(?<=\w)[‐‑‒–—−](?=\w)")


def most(facts: Sequence[bool], share: float = 0.8) -> bool:
    return bool(facts) and sum(facts) >= share * len(facts)


def has_letters(text: str) -> bool:
    return bool(_LETTER.search(text))


def is_wordy(texts: Sequence[str]) -> bool:
    """Whether the texts have as many «и», «в» and «the» as running speech has."""
    words = re.findall(r"\w+", " ".join(texts[:500])[:20_000].lower())
    return most([word in _FUNCTION_WORDS for word in words], 0.1)


def split(text: str, separators: str) -> list[str]:
    """Splits at each of the separators, except inside the quotes that enclose a whole part."""
    return [part[1] for part in _parts(separators).finditer(text)]


@cache
def _parts(separators: str) -> re.Pattern[str]:
    signs = re.escape(separators)
    return re.compile(rf"(?:^|[{signs}])( *(?:{_QUOTED})\.? *(?=[{signs}]|$)|[^{signs}]*)(?:(?=[{signs}])|$)")


def entries(cells: Sequence[Cell], dropped: list[Dropped]) -> list[Cell]:
    few_commas = len(cells) >= 10 and not most(["," in cell.text for cell in cells], 0.3)
    parts = _limited(Cell(cell.line, text) for cell in cells for text in _separate(cell.text, few_commas))
    parts = _without_definitions(parts, dropped)
    if _is_spaced([part.text for part in parts]):
        parts = _limited(Cell(part.line, text[0]) for part in parts for text in _SPACED.finditer(part.text))
    parts = _without_bare_numbers(parts)
    return [Cell(part.line, clean(part.text) or part.text) for part in _without_levels(parts)]


def _limited(cells: Iterator[Cell]) -> list[Cell]:
    """Stops a huge line before it has been split in full. The exact count comes later."""
    kept = []
    for cell in cells:
        kept.append(cell)
        if len(kept) > 2 * MAX_ENTRIES:
            raise BadList("too-many")
    return kept


def _separate(text: str, few_commas: bool) -> Iterator[str]:
    # A spreadsheet quotes a cell that holds a whole list.
    if len(text) > 2 * MAX_LENGTH and text[0] == text[-1] == '"' and text.count('"') == 2:
        text = text[1:-1]
    for piece in split(text, "\t;|•·，、"):
        for part in [piece] if few_commas and _is_phrase_with_comma(piece) else split(piece, ","):
            yield from filter(None, map(str.strip, _separate_weakly(part)))


def _is_phrase_with_comma(text: str) -> bool:
    """«Ну, погоди!» is one entry, and «кот, пёс» is two."""
    if "," not in text:
        return False
    phrase = clean(text)
    _, comma, tail = phrase.partition(", ")
    if not comma or len(phrase) > MAX_LENGTH:
        return bool(re.search(r"\d,\d", phrase))
    return phrase[-1] in "!?" or (phrase[0].isupper() and tail[0].islower()) or is_wordy([phrase])


def _separate_weakly(text: str) -> list[str]:
    if len(_INLINE_NUMBER.findall(text)) > 1:
        return _INLINE_NUMBER.split(text)
    if len(text) > 15 and "://" not in text:
        for separator in _WEAK_SEPARATORS:
            if len(parts := separator.split(text.strip())) > 3:
                return parts
    return [text]


def _is_spaced(texts: Sequence[str]) -> bool:
    """Whether nothing but spaces separates the words."""
    if not most([text.count(" ") >= 3 for text in texts]) or is_wordy(texts):
        return False
    return any(len(text) > MAX_LENGTH for text in texts) and not any(". " in text for text in texts)


def _without_bare_numbers(parts: list[Cell]) -> list[Cell]:
    """«1 ёж, 2 дача» is numbering, though «12 стульев» alone is not."""
    numbers = [_BARE_NUMBER.match(part.text) for part in parts]
    if len(parts) < 3 or not most(list(map(bool, numbers))):
        return parts
    return [
        Cell(part.line, part.text[number.end() :]) if number else part
        for part, number in zip(parts, numbers, strict=True)
    ]


def _without_levels(parts: list[Cell]) -> list[Cell]:
    """«ёж 1, дача 2» has levels, though «Шрек 2» alone has none."""
    if len(parts) < 10 or not most([bool(_LEVEL.search(part.text)) for part in parts], 0.9):
        return parts
    return [Cell(part.line, _LEVEL.sub("", part.text)) for part in parts]


def _without_definitions(parts: list[Cell], dropped: list[Dropped]) -> list[Cell]:
    """A glossary: «ёж — колючий зверь» on nearly every line."""
    halves = [_DEFINITION.split(_without_marker(part.text), maxsplit=1) for part in parts]
    if len(parts) < 5 or not most([len(pair) == 2 for pair in halves]):
        return parts
    # A few names again and again on the left are the speakers of a chat.
    speakers = 3 * len({pair[0] for pair in halves}) <= len(halves)
    kept = []
    for part, pair in zip(parts, halves, strict=True):
        entry, *remark = pair[::-1] if speakers else pair
        kept.append(Cell(part.line, entry))
        dropped += [Dropped(part.line, text, "note") for text in remark]
    return kept


def _without_marker(text: str) -> str:
    marker = _LEADING.match(text, 0, _HOPELESS_LENGTH)
    return text[marker.end() :] if marker else text


def clean(text: str) -> str:
    """The entry as it goes on a card.

    >>> clean('12) «Нижний  Новгород».')
    'Нижний Новгород'
    """
    if text.isalpha() or len(text) > _HOPELESS_LENGTH:
        return text
    text = _DASH_IN_WORD.sub("-", " ".join(text.replace("\u0301", "").split()))
    # A number may stand inside the quotes or outside them, and so may a full stop.
    for _ in range(3):
        text = _unquoted(_without_ending(_without_marker(text)))
    return text.strip()


def _without_ending(text: str) -> str:
    end = len(text)
    while end and _TRAILING.match(text, end - 1):
        end -= 1
    is_abbreviation = text[end:] == "." and text[end - 2 : end - 1] == "."
    return text if is_abbreviation else text[:end]


def _unquoted(text: str) -> str:
    if closing := _QUOTES.get(text[:1]):
        if len(text) > 1 and text.endswith(closing):
            return text[1:-1].replace('""', '"')
        if closing not in text[1:]:
            return text[1:]
    # The end of a bracket or quote that opened before an earlier entry.
    for opening, closing in _QUOTES.items():
        if text.endswith(closing) and opening not in text[:-1] and closing not in "'’":
            return text[:-1]
    return text
