"""From a cell to its entries: splits what holds several, and strips numbers, bullets and quotes."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.words.lists.reading import MAX_ENTRIES, MAX_LENGTH, SAMPLE, BadList, Line, Report, most

Entry = tuple[int, str, str]  # its line, as it was written, and as it goes on a card

_QUOTES = {'"': '"', "«": "»", "“": "”", "„": "“", "'": "'", "‘": "’", "(": ")", "[": "]"}
_QUOTED = r'"[^"]{0,99}"|«[^«»]{0,99}»|“[^“”]{0,99}”|„[^„“]{0,99}“'
_PICTOGRAPH = "\u2190-\u2bff\U0001f000-\U0001faff\ue000-\uf8ff"
# «1.», «2)», «№3», «4 -», «б)», «IV.»; but not «12 стульев», «5-й элемент» or «1.5 литра».
_NUMBER = (
    r"(?:\d{1,5}\.){0,3}\(?\d{1,5}(?:\.?\)|[.:](?!\d)| [-–—] |\u20e3)|[№#] ?\d{1,5}\b[.)]?|"
    r"[a-zа-я]\)|[IVX]{2,6}\. "
)
MARKER = re.compile(rf"{_NUMBER}|[-–—*•·‣>{_PICTOGRAPH}]|\+ ")
_DEFINITION = re.compile(r"(?<=\D) [-–—=] |(?<=\D): ")
_ENDING = rf"[ .,;:…*_`~|/\\–—{_PICTOGRAPH}-]"
# The last dot of «т.д.» stays, and so does the first of «.NET».
_TRIMMINGS = re.compile(
    rf"^(?:{MARKER.pattern}|\[[ xх]?\]|[ #_`~]|\(\(+)+|"
    rf"(?<!{_ENDING})(?!(?<=\.\w)\.$){_ENDING}+$|(?<=[А-яё])\u0301"
)
# «Ну, погоди!» and «1,5 литра» are one entry each, and «кот, пёс» is two.
_PHRASE = re.compile(r"(?=.{0,30}$)(?:[А-ЯЁA-Z][^,]*, [а-яёa-z]|.*[!?]$|.*\d,\d|.*, (?:и|а|но|да) )")
_BARE_NUMBER = re.compile(r"^\d{1,5}[ -]+(?=\D)")
_INLINE_NUMBER = re.compile(r"(?<=\s)(?=\d{1,5}[.)] ?(?:[^\W\d]|[\"«]))")
# These also occur inside names («AC/DC», «Mr. Bean»), so they separate only when they come again and again.
_WEAK_SEPARATORS = (rf"[{_PICTOGRAPH}]+", r" [-–—+*] ", r"[/\\]", "·", r"(?<=\w\w)\. ", "  +", " (?=#)")
_SPACED = re.compile(rf"{_QUOTED}|[А-ЯЁ]\w{{1,20}}(?:ий|ый|ая|ое|ые) [А-ЯЁ]\S+|\S+")
_FUNCTION_WORD = re.compile(
    "и|в|во|не|на|я|с|со|что|а|но|как|он|она|они|мы|вы|ты|по|из|у|к|за|от|о|для|это|то|же|бы|был|была|было|"
    "его|её|когда|или|где|the|a|an|and|of|to|in|is|was|it|that|for|with|i|you|we|on"
)


class Quoted(str):
    """A cell that came in a spreadsheet's quotes, which keep a phrase whole."""


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_wordy(texts: Sequence[str]) -> bool:
    """Whether the texts have as many «и», «в» and «the» as running speech has."""
    words = re.findall(r"\w+", " ".join(texts[:500])[:20_000].lower())
    return most([_FUNCTION_WORD.fullmatch(word) for word in words], 0.1)


def split(text: str, separators: str) -> list[str]:
    """Splits typed text at each of the separators, except inside the quotes that enclose a whole part."""
    return _part(separators).findall(text)


@lru_cache
def _part(separators: str) -> re.Pattern[str]:
    signs = re.escape(separators)
    return re.compile(rf"(?:^|[{signs}])( *(?:{_QUOTED})\.? *(?=[{signs}]|$)|[^{signs}]*)")


def entries_of(cells: list[Line], report: Report) -> Iterator[Entry]:
    cells = _without_definitions(cells, report)
    sample = [text[:2000] for _, text in cells[:SAMPLE]]
    column = len(sample) >= 10 and not most(["," in text for text in sample], 0.3)
    parts = [part for text in sample for part in _separate(text, column)]
    spaced = most([part.count(" ") >= 3 for part in parts]) and max(map(len, parts)) > MAX_LENGTH
    spaced = spaced and not is_wordy(parts) and not any(". " in part for part in parts)
    # «1 ёж, 2 дача» counts up, and «12 стульев» does not.
    numbered = sum(part.startswith((f"{n} ", f"{n}-")) for n, part in enumerate(parts[:4], 1)) == 4
    for number, text in cells:
        if text.isalnum():
            yield number, text, text
            continue
        found = _entries(text, column, spaced, numbered)
        if column and 1 < len(found) <= 3:
            report.doubts[number] = "split"
        for written, word in found:
            yield number, written, word


def _without_definitions(cells: list[Line], report: Report) -> list[Line]:
    """A glossary: «ёж — колючий зверь» on nearly every line."""
    heads = [_DEFINITION.split(text, maxsplit=1) for _, text in cells[:SAMPLE]]
    if len(cells) < 5 or not most([len(halves) == 2 for halves in heads]):
        return cells
    # A few names again and again on the left are the speakers of a chat.
    side = -1 if 3 * len({halves[0] for halves in heads}) <= len(heads) else 1
    kept = []
    for number, text in cells:
        word, *remark = _DEFINITION.split(text, maxsplit=1)[::side]
        kept.append((number, word))
        report.drop(number, "note", *remark)
    return kept


@lru_cache(maxsize=2 * MAX_ENTRIES, typed=True)  # the editor reads a list again at each pause in typing
def _entries(cell: str, column: bool, spaced: bool, numbered: bool) -> tuple[tuple[str, str], ...]:
    if isinstance(cell, Quoted) and len(cell) <= 2 * MAX_LENGTH:
        return ((str(cell), clean(cell) or str(cell)),)
    parts = [
        word for part in _separate(cell, column) for word in (_SPACED.findall(part) if spaced else [part])
    ]
    if len(parts) > 2 * MAX_ENTRIES:
        raise BadList("too-many")
    return tuple((part, clean(_BARE_NUMBER.sub("", part) if numbered else part) or part) for part in parts)


def _separate(text: str, column: bool) -> Iterator[str]:
    for piece in split(text, "\t;|•，、"):
        is_whole = "," not in piece or (column and _PHRASE.match(clean(piece)))
        for part in [piece] if is_whole else split(piece, ","):
            yield from filter(None, map(str.strip, _separate_weakly(part.strip())))


def _separate_weakly(text: str) -> list[str]:
    if len(text) <= 15 or "://" in text:
        return [text]
    if len(parts := _INLINE_NUMBER.split(text)) > 2:
        return parts
    return next((parts for sign in _WEAK_SEPARATORS if len(parts := re.split(sign, text)) > 3), [text])


def clean(text: str) -> str:
    """The entry as it goes on a card.

    >>> clean('12) «Нижний  Новгород».'), clean(".NET")
    ('Нижний Новгород', '.NET')
    """
    if text.isalnum() or len(text) > 500:
        return text
    text = re.sub(r"(?<=\w)[‐‑‒–—−](?=\w)", "-", " ".join(text.split()))
    # A number may stand inside the quotes or outside them, and so may a full stop.
    while (shorter := _unquoted(_TRIMMINGS.sub("", text))) != text:
        text = shorter
    return text


def _unquoted(text: str) -> str:
    closing = _QUOTES.get(text[:1])
    if closing and closing not in text[1:-1]:
        return text[1:].removesuffix(closing)
    # The end of a bracket or quote that opened before an earlier entry, or a smiley.
    stray = any(text.endswith(end) and start not in text[:-1] for start, end in ("()", "[]", "«»", '""'))
    return text[:-1] if stray else text
