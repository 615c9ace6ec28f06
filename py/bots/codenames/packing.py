"""Moved to `bots.words.packing`."""

from bots.words.packing import ENCODING, MAGIC, Table, pack, pack_lines, pack_table, unpack, unpack_lines

__all__ = ["ENCODING", "MAGIC", "Table", "pack", "pack_lines", "pack_table", "unpack", "unpack_lines"]
