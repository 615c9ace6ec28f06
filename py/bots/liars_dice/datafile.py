"""The format of assets/bots/liars_dice.bin: a signature, then deflated tables of whole numbers.

The first three tables are the endgames' columns, with each key given as the step from the one before.
The rest are the network's matrices.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from base.errors import Malformed

SIGNATURE = b"igroteka liars dice 2\n"

_HEADER = struct.Struct("<cII")
_FEWEST_TABLES = 6


class Table(NamedTuple):
    code: str  # the type of a cell, as `struct` names it
    columns: int
    cells: Sequence[int]


def pack(tables: Sequence[Table]) -> bytes:
    parts = (
        _HEADER.pack(code.encode(), columns, len(cells)) + struct.pack(f"<{len(cells)}{code}", *cells)
        for code, columns, cells in tables
    )
    return SIGNATURE + zlib.compress(b"".join(parts), 9)


def unpack(data: bytes) -> list[Table]:
    if not data.startswith(SIGNATURE):
        raise Malformed("not the master's data, or that of another version")
    try:
        tables = list(_tables(zlib.decompress(data[len(SIGNATURE) :])))
    except (zlib.error, struct.error) as error:
        raise Malformed("the master's data is damaged") from error
    if len(tables) < _FEWEST_TABLES:
        raise Malformed("the master's data is incomplete")
    return tables


def _tables(body: bytes) -> Iterator[Table]:
    offset = 0
    while offset < len(body):
        code, columns, count = _HEADER.unpack_from(body, offset)
        cells = struct.Struct(b"<%d%b" % (count, code))
        yield Table(code.decode(), columns, cells.unpack_from(body, offset + _HEADER.size))
        offset += _HEADER.size + cells.size
