"""How a word is set in capitals on a card: where its lines break, and how wide they are."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise

# The text of a 59 px card, on a 320 px screen, is 94% of it: this many em at 11 px.
LINE_WIDTH = 5.04
MAX_LINES = 3

# Sofia Sans Extra Condensed 700 with Russian letter shapes, in thousandths of an em: each character's
# advance plus the widest kerning gap that can follow it, rounded up. A browser test holds these to the font.
# fmt: off
_CHARACTERS_BY_WIDTH = {
    130: " ", 170: "'", 200: "IJ:!", 220: ")’", 230: ".,(", 320: "/", 330: "Г-\"", 340: "?", 360: "L1",
    370: "ЕЁТEF5", 380: "T3", 390: "РЬSZ2«»", 400: "БЗP079", 410: "ВУХЯB468", 420: "АЭY", 430: "КЛЧAKVX+",
    440: "ОСCDGOQRU&", 450: "ИЙНПЪHN", 470: "Д", 480: "Ц", 500: "–", 540: "МM", 560: "Ф", 580: "Ы—",
    600: "ШW", 610: "ЖЮ", 640: "Щ",
}
# fmt: on
_WIDTHS = {character: width for width, group in _CHARACTERS_BY_WIDTH.items() for character in group}
# Anything else may come from a system font.
_FOREIGN_LETTER_WIDTH = 1150
_SYMBOL_WIDTH = 1400

_VOWELS = "АЕЁИОУЫЭЮЯAEIOUY"
_VOWEL = re.compile(f"[{_VOWELS}]")
_BETWEEN_VOWELS = re.compile(f"(?<=[{_VOWELS}])[^\\W\\d_{_VOWELS}]*(?=[{_VOWELS}])")
# The end of a run of consonants that opens the next syllable: КОН-СТРУКТОР, ПРО-ГРАММА, КАР-ТА.
_ONSET = re.compile("(?:С[КПТ]Р?|[КХ]В|[БВГДКПТФХ]Р|[БГКПФ]Л|ДЖ|[CPST]H|[BCDFGPT]R|[BCFGP]L|[^ЙЪЬ])?$")
_FIRST_HALF_OF_COMPOUND = re.compile(
    "АВТО|АНТИ|БИО|ВЕЛО|ВИДЕО|ВОДО|ДАЛЬНО|ЗЕМЛЕ|ИСКУССТВО|КИБЕР|КИНО|КОРОТКО|КРИПТО|МЕТЕО|МИКРО|МНОГО|МУЛЬТ|"
    "НЕБО|ПОЛУ|РАВНО|РАДИО|САМО|СВЕТО|СОЛНЦЕ|СТЕКЛО|СУПЕР|ТЕЛЕ|ТЕЛО|ТРАНС|ФОТО|ЭЛЕКТРО"
)

# What a break costs the reader.
_BETWEEN_WORDS, _INSIDE_COMPOUND, _BETWEEN_SYLLABLES, _ANYWHERE = range(4)


@dataclass(frozen=True)
class Lettering:
    """`width` is that of the widest line, in em, and never an underestimate."""

    lines: tuple[str, ...]
    width: float


@lru_cache(maxsize=512)
def letter(word: str) -> Lettering:
    """The word in as few lines as fit a card, or in three narrowest ones if none do.

    >>> letter("землетрясение").lines
    ('ЗЕМЛЕ-', 'ТРЯСЕНИЕ')
    """
    text = " ".join(unicodedata.normalize("NFC", word.upper()).split())
    whole = _set(text, {})
    if whole.width <= LINE_WIDTH:
        return whole
    breaks = _breaks(text)
    return min(_settings(text, breaks), key=_awkwardness)[0]


def width(text: str) -> float:
    """Of one line, in em."""
    return _width(unicodedata.normalize("NFC", text.upper())) / 1000


def _awkwardness(setting: tuple[Lettering, int]) -> tuple[float, int, int, float]:
    lettering, cost = setting
    return max(lettering.width, LINE_WIDTH), len(lettering.lines), cost, lettering.width


def _settings(text: str, breaks: dict[int, int]) -> Iterator[tuple[Lettering, int]]:
    for count in range(MAX_LINES):
        for places in combinations(sorted(breaks), count):
            chosen = {place: breaks[place] for place in places}
            yield _set(text, chosen), sum(chosen.values())


def _set(text: str, breaks: dict[int, int]) -> Lettering:
    lines = tuple(
        text[start:end].strip() + ("-" if breaks.get(end) else "")
        for start, end in pairwise([0, *breaks, len(text)])
    )
    return Lettering(lines, max(map(_width, lines)) / 1000)


def _width(text: str) -> int:
    return sum(_WIDTHS.get(character) or _unlisted_width(character) for character in text)


def _unlisted_width(character: str) -> int:
    if unicodedata.combining(character):
        return 0
    return _FOREIGN_LETTER_WIDTH if character.isalnum() else _SYMBOL_WIDTH


def _breaks(text: str) -> dict[int, int]:
    """Each place where a new line may begin, with its cost."""
    breaks: dict[int, int] = {}
    for part in re.finditer(r"[^ -]+", text):
        start = part.start()
        breaks |= {start + place: cost for place, cost in _breaks_inside(part[0]).items()}
        if start:
            breaks[start] = _BETWEEN_WORDS
    return breaks


def _breaks_inside(word: str) -> dict[int, int]:
    breaks = dict.fromkeys(_syllable_starts(word), _BETWEEN_SYLLABLES)
    if half := _FIRST_HALF_OF_COMPOUND.match(word):
        breaks[half.end()] = _INSIDE_COMPOUND
    breaks = {
        place: cost
        for place, cost in breaks.items()
        if 2 <= place <= len(word) - 2 and _VOWEL.search(word, place)
    }
    for start, end in pairwise([0, *sorted(breaks), len(word)]):
        if _width(word[start:end] + "-") > LINE_WIDTH * 1000:
            breaks |= {place: _ANYWHERE for place in range(start + 2, end - 1) if word[place].isalnum()}
    return breaks


def _syllable_starts(word: str) -> Iterator[int]:
    for consonants in _BETWEEN_VOWELS.finditer(word):
        onset = _ONSET.search(consonants[0])
        if onset and consonants[0]:
            yield consonants.start() + onset.start()
