"""From a file's bytes to text, whatever program saved it."""

import codecs
import re

from engine.words.lists.reading import MAX_BYTES, BadList

_DOCUMENT = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0|%PDF-|\{\\rtf")
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif|mif)", re.DOTALL)
# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_RUSSIAN_ENCODINGS = ("cp1251", "koi8-r", "cp866", "mac-cyrillic")
_RUSSIAN_UTF8 = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){2}")
_COMMON_LETTERS = "оеёаинтсрвлк"
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_SAMPLE = 4096


def decode(data: bytes | str) -> str:
    """Raises BadList for what is too big, or is not text."""
    if len(data) > MAX_BYTES:
        raise BadList("too-big")
    # DOS ends a file with Ctrl+Z, and a clipboard may end its text with a zero.
    text = (data if isinstance(data, str) else _text(data)).rstrip("\x00\x1a")
    text, controls = _CONTROL.subn("\ufffd", _TERMINAL_COLOUR.sub("", text))
    if controls * 100 > len(text):
        raise BadList("binary")
    return _unscramble(text.lstrip("\ufeff"))


def _text(data: bytes) -> str:
    if _DOCUMENT.match(data):
        raise BadList("document")
    if _PICTURE.match(data):
        raise BadList("picture")
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _line_by_line(data)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in every other byte: 0 for a Latin letter, 4 for a Russian one.
    for encoding, high in (("utf-16-le", data[1:_SAMPLE:2]), ("utf-16-be", data[0:_SAMPLE:2])):
        if high.count(0) + high.count(4) > 0.7 * len(high):
            return encoding
    return None


def _line_by_line(data: bytes) -> str:
    """A file in an 8-bit encoding, a damaged UTF-8 one, or two files of both kinds joined."""
    lines = data.splitlines()
    is_utf8 = [_is_mostly_utf8(line) for line in lines]
    encoding = _narrow_encoding(
        b"\n".join(line for line, utf8 in zip(lines, is_utf8, strict=True) if not utf8)
    )
    return "\n".join(
        line.decode("utf-8" if utf8 else encoding, "replace")
        for line, utf8 in zip(lines, is_utf8, strict=True)
    )


def _is_mostly_utf8(line: bytes) -> bool:
    if not _RUSSIAN_UTF8.search(line):
        return False
    text = line.decode(errors="replace")
    return text.count("\ufffd") * 2 < len(text)


def _narrow_encoding(data: bytes) -> str:
    sample = data.translate(None, bytes(range(128)))[:_SAMPLE]
    # A Russian word is a run of high bytes; in «café» they stand alone.
    if not re.search(rb"[\x80-\xff]{3}", data) and re.search(rb"[a-z][\xc0-\xff]", data):
        return "cp1252"

    def likeness(encoding: str) -> int:
        text = sample.decode(encoding, "replace")
        # A list may be typed in capitals, but they count for less: KOI8-R is 1251 with the cases swapped.
        return max(
            5 * sum(map(text.count, _COMMON_LETTERS)), 4 * sum(map(text.count, _COMMON_LETTERS.upper()))
        )

    return max(_RUSSIAN_ENCODINGS, key=likeness)


def _unscramble(text: str) -> str:
    """Undoes «РґР°С‡Р°»: UTF-8 that some program opened as an 8-bit encoding and saved again."""
    for encoding in ("cp1251", "cp1252"):
        try:
            data = text.encode(encoding)
            if _RUSSIAN_UTF8.search(data):
                return data.decode().lstrip("\ufeff")
        except UnicodeError:
            continue
    return text
