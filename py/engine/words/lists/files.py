"""From a file's bytes to text. The page fetches this module and its libraries when a file is chosen."""

import csv
import io
import re
from typing import Any
from zipfile import ZipFile

from charset_normalizer import from_bytes

from engine.words.lists.reading import MAX_BYTES, MAX_UNPACKED, BadList
from engine.words.lists.sheets import marker

_CYRILLIC = ["cp1251", "koi8_r", "cp866", "mac_cyrillic"]
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", *_CYRILLIC]
# Any bytes pass for these, as Chinese or Korean. Our letters and line ends have a high byte of 0 or 4.
_UNMARKED, _HIGH_BYTE = ["utf_16_le", "utf_16_be"], re.compile(rb"[\x00\x04]")
_WORD = re.compile(r"\b(?:[А-ЯЁІЇЄЎ]?[а-яёіїєў]+|[А-ЯЁІЇЄЎ]+)\b")  # Ukrainian and Belarusian too
_RAREST_FIRST = "ъёэщюфцхжйшчыяьгзбдумпвлстнкриеоа"
# A list has more separators than prose, which the defaults take for noise, and is less like any language.
_TUNING: dict[str, Any] = {"threshold": 0.5, "language_threshold": 0.4, "steps": 1, "chunk_size": 8192}
_DOCUMENT = re.compile(rb"\xd0\xcf\x11\xe0|%PDF-|\{\\rtf")
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif|mif)", re.DOTALL)
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_TRANSITIONAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_ROWS_IN_A_SHEET = 1_048_576


def file_text(data: bytes) -> str:
    """Raises BadList for what is too big, or is neither text nor a workbook."""
    if len(data) > MAX_BYTES:
        raise BadList("too-big")
    if _DOCUMENT.match(data):
        raise BadList("document")
    if _PICTURE.match(data):
        raise BadList("picture")
    if data.startswith(b"PK\x03\x04"):
        try:
            return _workbook_text(data)
        except (BadList, ImportError):
            raise
        except Exception as error:  # a broken workbook, or another kind of archive, fails in many ways
            raise BadList("document") from error
    encodings = _ENCODINGS + _UNMARKED if _HIGH_BYTE.search(data) else _ENCODINGS
    guesses = from_bytes(data, cp_isolation=encodings, **_TUNING)
    # Bytes are hardly ever UTF-8 by chance, though its signs may look tidier in another encoding.
    text = min(guesses, key=lambda guess: guess.encoding != "utf_8", default=None)
    if text is None:
        raise BadList("binary")
    if text.encoding not in _CYRILLIC:
        return str(text)
    # The library confuses these on a few words. In a tie the first and commonest wins.
    sample = data[: _TUNING["chunk_size"]]
    encoding = max(_CYRILLIC, key=lambda each: _russianness(sample.decode(each, "replace")))
    return data.decode(encoding, "replace")


def _russianness(text: str) -> int:
    """Common letters count for more, and only in what is spelt like a word."""
    return sum(_RAREST_FIRST.find(letter) + 1 for letter in "".join(_WORD.findall(text)).lower())


def _workbook_text(data: bytes) -> str:
    """What a player would get by copying each sheet: tab-separated, under its name if there are several."""
    book = _plain_workbook(data)
    from openpyxl import load_workbook  # slow to import, and a text file does without it

    sheets, size = {}, 0
    for sheet in load_workbook(book, read_only=True, data_only=True, keep_links=False).worksheets:
        sheet.reset_dimensions()  # programs often state them wrongly
        rows = []
        for values in sheet.iter_rows(max_row=_ROWS_IN_A_SHEET, values_only=True):
            if row := {at: str(value) for at, value in enumerate(values) if value not in (None, "")}:
                rows.append(row)
                size += sum(len(text) + 1 for text in row.values())
            if size > MAX_BYTES:
                raise BadList("too-many")
        if rows:
            sheets[marker(sheet.title, hidden=sheet.sheet_state != "visible")] = _tab_separated(rows)
    return "".join(heading * (len(sheets) > 1) + text for heading, text in sheets.items())


def _plain_workbook(data: bytes) -> io.BytesIO:
    """openpyxl trips over other programs' styles and properties, and does not know Strict Open XML."""
    original, file = ZipFile(io.BytesIO(data)), io.BytesIO()
    if sum(part.file_size for part in original.infolist()) > MAX_UNPACKED:
        raise BadList("big-workbook")
    with ZipFile(file, "w") as plain:
        for name in set(original.namelist()):
            if not name.startswith(("xl/styles", "docProps/")):
                plain.writestr(name, _STRICT.sub(_TRANSITIONAL, original.read(name)))
    return file


def _tab_separated(rows: list[dict[int, str]]) -> str:
    columns = sorted({at for row in rows for at in row})
    if len(columns) * len(rows) > MAX_BYTES:
        raise BadList("too-many")
    text = io.StringIO()
    csv.DictWriter(text, columns, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()
