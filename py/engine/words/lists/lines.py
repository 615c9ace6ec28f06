"""From text to the lines that hold entries: titles, comments and a chat's trimmings are set aside."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from engine.words.lists.entries import MARKER
from engine.words.lists.reading import MAX_ENTRIES, MAX_LENGTH, SAMPLE, BadList, Line, Report, Why, most

_INVISIBLE = re.compile("[\0\x1a\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_GAP = re.compile(r"(?<=\w)   +(?=\w)")  # columns lined up with spaces
_DAMAGED = re.compile("[\x00-\x08\x0e-\x1f\x80-\x84\x86-\x9f\ud800-\udfff]")
_PAGE = re.compile(r"\s*<(?:!doctype|\?xml|html)", re.IGNORECASE)
_TAG = re.compile(r"</[a-z][a-z0-9:]{0,20}>|<br ?/?>", re.IGNORECASE)
_YAML = re.compile(r"^ {0,8}[a-z_]+: (?:[|>][-+]?$|\S.*\n(?:.*\n){0,9}? {0,8}[a-z_]+:(?: \[|\n[ -]))", re.M)
_PADDING = " \t;,"  # a spreadsheet pads even its title

_DATE, _TIME = r"\d{1,4}[./-]\d\d?[./-]\d{2,4}", r"\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?"
_STAMP = rf"(?:{_DATE},? (?:в )?{_TIME}|{_TIME},? {_DATE}|{_TIME}|\d\d?[./]\d\d?, {_TIME})"
# What stands before a line's entries, or takes up the whole line.
_ASIDE = re.compile(
    rf"(?P<note>(?:\[{_STAMP}\]|{_STAMP} -) [^:]{{1,40}}:|[^\t;]{{1,40}} (?:\[{_STAMP}\]|{_TIME})$|"
    r'//.*|```\w*$|"?sep=.?"?$|'
    r'(?i:"?(?:итого|всего|total)\b\W*(?:слов\W*|words\W*)?\d[\d\W]*(?:слов.?|words)?$)|'
    r"(?:Отправлено (?:с|из)|Sent from) .*)|"
    r'(?P<heading>(?:[^;\t"]*|"[^;\t"]*(?=:"$)):[*_"]*$|#+ .*|\[[^],"\']+\]$|[=—*-]{2,} .* [=—*-]{2,}$|'
    r'[^:,;\t"]{1,60}: (?=[^,;]+[,;][^,;]+[,;]|\d[.)] ))'
)
_NAMES_A_LIST = re.compile(
    r"(?i:^(?:наши|мои|our|my) (?:слова|words)|^(?:слова|словарь|набор|подборка|words) (?:для|for) |"
    r"\b(?:(?:список|набор) слов|список для|word ?list|codenames|кодовые имена|скрытый код)\b| список$)|"
    r"^Список [а-яё]"
)
_NAME = re.compile(r"(?:[А-ЯЁA-Z][^\sА-ЯЁA-Z]\S* (?:\w\w? )?)+[А-ЯЁA-Z]\S*")  # «Дядя Ваня», «Том и Джерри»
# Room for the headings of a list that is itself within the limit.
_MAX_LINES = MAX_ENTRIES * 11 // 10


def tidy(text: str) -> str:
    text = "\n".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).splitlines())
    return _DAMAGED.sub("\ufffd", _ODD_SPACE.sub(" ", _TERMINAL_COLOUR.sub("", text)))


def refuse_other_formats(text: str) -> None:
    if "<" in text and (_PAGE.match(text) or len(_TAG.findall(text)) >= 10):
        raise BadList("code")
    if _YAML.search(text[:4000]):
        raise BadList("yaml")
    if text.count("\ufffd") > max(1, len(text) // 10):
        raise BadList("binary")


def content_lines(text: str, first: int, report: Report) -> list[Line]:
    text = _GAP.sub("\t", text) if "   " in text else text
    texts = text.replace('\n""\n', "\n\n").split("\n")  # a spreadsheet's empty row
    lines = [line for line in enumerate(texts, first) if line[1].strip(" \t;,|:=_*+-")]
    if len(lines) > _MAX_LINES:
        raise BadList("too-many")
    if len(lines) > 2 and _is_title(lines[:SAMPLE], underlined=bool(re.match(r"\s*.+\n[=-]{3,}\n", text))):
        number, title = lines.pop(0)
        report.drop(number, "heading", title.strip(_PADDING))
    # Where most lines begin with it, the sign is a bullet.
    bullet = "# " if most([line.startswith("#") for _, line in lines[:SAMPLE]]) else ""
    kept = []
    for line in lines:
        if line[1].isalnum() or not (aside := _aside(line[1], bullet)):
            kept.append(line)
            continue
        label, why, rest = aside
        report.drop(line[0], why, label)
        kept += [(line[0], rest)] if rest else []
    if most([MARKER.match(line.lstrip()) for _, line in kept[:SAMPLE]], 0.7):
        report.doubts |= {number: "heading" for number, line in kept if not MARKER.match(line.lstrip())}
    if len(kept) > 1 and _may_head_a_row(kept[0][1], kept[1][1]):
        report.doubts[kept[0][0]] = "heading"
    return kept


def _may_head_a_row(line: str, below: str) -> bool:
    """One capitalised entry above a line of lower-case words with commas."""
    first, row = (re.split("[,;]", text[:2000].strip(_PADDING)) for text in (line, below))
    in_lower_case = most([word.strip()[:1].islower() for word in row], 0.7)
    return len(first) == 1 and first[0][:1].isupper() and len(row) > 3 and in_lower_case


@lru_cache(maxsize=2 * MAX_ENTRIES)
def _aside(line: str, bullet: str) -> tuple[str, Why, str] | None:
    """The part that is no entry, why, and the rest of the line."""
    bare = line.strip(_PADDING).removeprefix(bullet)
    found = _ASIDE.match(bare)
    return found and (found[0].strip(), "note" if found["note"] else "heading", bare[found.end() :])


def _is_title(lines: Sequence[Line], underlined: bool) -> bool:
    """Only the very first line can be one, by naming a list or by standing apart from all the rest."""
    title, *body = (line.strip(_PADDING) for _, line in lines)
    if re.search(r"[,;\t|]", title) or MARKER.match(title) or _ASIDE.match(title):
        return False
    if underlined or (" " in title and _NAMES_A_LIST.search(title)):
        return True
    if MARKER.match(body[0]) and most([MARKER.match(line) for line in body], 0.7):
        return True
    if not title[0].isupper() or _NAME.fullmatch(title):
        return False
    gap, *gaps = (below - above > 1 for (above, _), (below, _) in pairwise(lines))
    stands_out = " " in title and most([" " not in line for line in body], 0.6) and not most(gaps, 0.4)
    return (gap and not any(gaps)) or (stands_out and (gap or len(title) > MAX_LENGTH))
