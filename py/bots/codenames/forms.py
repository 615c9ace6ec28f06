"""Moved to `bots.words.forms`."""

from bots.words.forms import MAX_ENDING, Lookup, find_row

__all__ = ["MAX_ENDING", "Lookup", "find_row"]
