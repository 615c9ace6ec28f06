"""The lexicon file's layout. Everything is read in place, so opening the file costs almost nothing."""

import struct
import zlib
from collections.abc import Iterable, Mapping, Sequence

from base.errors import Malformed

MAGIC = b"IGRLEX02"
ENCODING = "cp1251"  # One byte a letter, Russian or English.
_WORD = struct.Struct("<I")


def pack(sections: Sequence[bytes]) -> bytes:
    body = b"".join(_WORD.pack(len(section)) + section for section in sections)
    return MAGIC + _WORD.pack(zlib.crc32(body)) + body


def unpack(data: bytes) -> list[memoryview]:
    start = len(MAGIC) + _WORD.size
    if len(data) < start or not data.startswith(MAGIC):
        raise Malformed("not a lexicon of this version")
    rest = memoryview(data)[start:]
    if zlib.crc32(rest) != _WORD.unpack_from(data, len(MAGIC))[0]:
        raise Malformed("the lexicon is damaged")
    sections = []
    while len(rest) >= _WORD.size:
        end = _WORD.size + _WORD.unpack_from(rest)[0]
        sections.append(rest[_WORD.size : end])
        rest = rest[end:]
    return sections


def pack_lines(lines: Iterable[str]) -> bytes:
    return zlib.compress("".join(line + "\n" for line in lines).encode(ENCODING), 9)


def unpack_lines(section: memoryview) -> list[str]:
    return zlib.decompress(section).decode(ENCODING).splitlines()


def pack_table(table: Mapping[str, object]) -> bytes:
    return pack_lines(f"{key}\t{table[key]}" for key in sorted(table, key=lambda key: key.encode(ENCODING)))


class Table:
    """A mapping kept as sorted `key<tab>value` lines and searched by bisection, with no parsing."""

    def __init__(self, section: bytes | memoryview) -> None:
        self._text = zlib.decompress(section)

    def get(self, key: str) -> str | None:
        text, wanted = self._text, key.encode(ENCODING, "replace")
        low, high = 0, len(text)
        while low < high:
            start = text.rfind(b"\n", 0, (low + high) // 2) + 1
            end = text.index(b"\n", start)
            found, _, value = text[start:end].partition(b"\t")
            if found == wanted:
                return value.decode(ENCODING)
            if found < wanted:
                low = end + 1
            else:
                high = start
        return None
