"""From text to the lines that hold entries: titles, comments and a chat's trimmings are set aside."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from engine.words.lists.entries import MARKER, most
from engine.words.lists.reading import MAX_ENTRIES, MAX_LENGTH, BadList, Cell, Dropped, Why

_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x7f-\x84\x86-\x9f]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_PAGE = re.compile(r"\s*<(?:!doctype|\?xml|html)", re.IGNORECASE)
_TAG = re.compile(r"</[a-z][a-z0-9:]{0,20}>|<br ?/?>", re.IGNORECASE)
_TAGS_OF_A_PAGE = 10
# A spreadsheet's quoted cell that runs on to the next lines.
_BROKEN_CELL = re.compile(r'(?<![^;,\t\n])"(?:[^"\n;\t]{0,200}\n){1,3}[^"\n;\t]{0,200}"(?![^;,\t\n])')
_LINE_BREAK_IN_CELL = "\x1f"

_DATE, _TIME = r"\d{1,4}[./-]\d\d?[./-]\d{2,4}", r"\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?"
_STAMP = rf"(?:{_DATE},? (?:в )?{_TIME}|{_TIME},? {_DATE}|{_TIME}|\d\d?[./]\d\d?, {_TIME})"
_CHAT_PREFIX = re.compile(rf"(?:\[{_STAMP}\]|{_STAMP} -) [^:]{{1,40}}:")
_CHAT_LINE = re.compile(rf"[^\t;]{{1,40}} (?:\[{_STAMP}\]|{_TIME})")
_NOTE = re.compile(
    r"//.*|```\w*|sep=.?|(?:итого|всего|total)\b\W*(?:слов\W*|words\W*)?\d.*|"
    r"отправлено (?:с|из) .*|sent from .*",
    re.IGNORECASE,
)
_HEADING = re.compile(r".*:[*_\"]*|#+ .*|\[[^],\"']+\]|([=—*-]{2,}) .* \1")
_LABEL = re.compile(r"[^:,;\t\"]{1,60}: (?=[^,;]+[,;][^,;]+[,;]|\d[.)] )")
_NAMES_A_LIST = re.compile(
    r"\b(?:(?<!игра )слов|слова|словарь|words|word ?list|codenames|кодовые имена|скрытый код|"
    r"список(?: для|$)|^(?-i:(?:Список|Набор|Подборка) [а-яё]+))\b",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"[,;\t|]")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_TITLE_LINES = 4
# Room for the headings of a list that is itself within the limit.
_MAX_LINES = MAX_ENTRIES * 11 // 10


def tidy(text: str) -> str:
    text = _HALF_A_CHARACTER.sub("\ufffd", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))
    return "\n".join(unicodedata.normalize("NFC", text).splitlines())


def content_lines(text: str, dropped: list[Dropped]) -> list[Cell]:
    if _PAGE.match(text) or len(_TAG.findall(text)) >= _TAGS_OF_A_PAGE:
        raise BadList("code")
    lines = _numbered_lines(text)
    # Where most lines begin with it, the sign is a bullet.
    hashtags = most([line.text.lstrip().startswith("#") for line in lines])
    kept = []
    for line in lines:
        bare = _bare(line)
        if why := _aside(bare.lstrip("# ") if hashtags else bare):
            dropped.append(Dropped(line.line, bare, why))
        else:
            kept.append(_without_labels(line, dropped))
    kept = [line for line in kept if _bare(line)]
    headings = {*kept[: _title_length(kept)], *_section_names(kept)}
    dropped += [Dropped(line.line, _bare(line), "heading") for line in headings]
    return [line for line in kept if line not in headings and not _is_rule(line)]


def _numbered_lines(text: str) -> list[Cell]:
    text = _BROKEN_CELL.sub(lambda cell: cell[0].replace("\n", _LINE_BREAK_IN_CELL), text)
    lines: list[Cell] = []
    number = 0
    for line in text.split("\n"):
        number += 1 + line.count(_LINE_BREAK_IN_CELL)
        if line.strip(' \t;,"'):
            lines.append(Cell(number, line.replace(_LINE_BREAK_IN_CELL, " ")))
            if len(lines) > _MAX_LINES:
                raise BadList("too-many")
    return lines


def _bare(line: Cell) -> str:
    """A spreadsheet pads even its title with separators."""
    return line.text.strip(" \t;,")


def _is_rule(line: Cell) -> bool:
    return not line.text.strip(" \t-=_*|:+")


def _aside(line: str) -> Why | None:
    if _NOTE.fullmatch(line.strip('"')) or _CHAT_LINE.fullmatch(line):
        return "note"
    if _HEADING.fullmatch(line) and not _CHAT_PREFIX.match(line):
        return "heading"
    return None


def _without_labels(line: Cell, dropped: list[Dropped]) -> Cell:
    """«[10:15] Маша: ёж» and «Звери: ёж, кот, лис» begin with something that is no entry."""
    labels: tuple[tuple[re.Pattern[str], Why], ...] = ((_CHAT_PREFIX, "note"), (_LABEL, "heading"))
    for pattern, why in labels:
        if label := pattern.match(line.text):
            dropped.append(Dropped(line.line, label[0].strip(), why))
            line = Cell(line.line, line.text[label.end() :])
    return line


def _section_names(lines: Sequence[Cell]) -> list[Cell]:
    """In a numbered or bulleted list, a plain line after a gap names the section below it."""
    if not most([bool(MARKER.match(_bare(line))) for line in lines[:200]], 0.7):
        return []
    return [
        line
        for above, line, below in zip(lines, lines[1:], lines[2:], strict=False)
        if line.line - above.line > 1 and not MARKER.match(_bare(line)) and MARKER.match(_bare(below))
    ]


def _title_length(lines: Sequence[Cell]) -> int:
    """How many lines at the top are a title. Only their difference from the rest can tell."""
    if len(lines) < 2:
        return 0
    if _UNDERLINE.fullmatch(_bare(lines[1])) and not any(map(_is_rule, lines[2:])):
        return 1
    for length in range(min(_TITLE_LINES, len(lines) - 1), 0, -1):
        if _stands_apart(lines[:length], lines[length:]):
            return length
    return 0


def _stands_apart(top: Sequence[Cell], rest: Sequence[Cell]) -> bool:
    title, body = [_bare(line) for line in top], [_bare(line) for line in rest[:200]]
    if any(MARKER.match(line) or len(_SEPARATOR.findall(line)) > 1 for line in title):
        return False
    if MARKER.match(body[0]) and len(body) > 2 and most([bool(MARKER.match(line)) for line in body], 0.7):
        return True
    if all(" " in line and _NAMES_A_LIST.search(line) and not _SEPARATOR.search(line) for line in title):
        return True
    if not all(" " in line or line[0].isupper() for line in title):
        return False
    single_words = most([" " not in line for line in body], 0.6)
    gaps = [below.line - above.line > 1 for above, below in pairwise([top[-1], *rest[:200]])]
    # Where the list has other gaps, this one counts only under phrases that stand out among single words.
    stands_out = single_words and " " in title[-1] and not most(gaps, 0.4)
    if gaps[0] and (stands_out or (len(title) == 1 and not any(gaps[1:]))):
        return all(" " in line for line in title[1:])
    if any(map(_SEPARATOR.search, title)):
        return False
    if all(map(_SEPARATOR.search, body)):
        return len(title) == 1 or all(" " in line for line in title)
    is_sentence = len(title[0]) > MAX_LENGTH and " " in title[0] and title[0][0].isupper()
    return len(title) == 1 and is_sentence and single_words
