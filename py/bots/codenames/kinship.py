"""Moved to `bots.words.kinship`."""

from bots.words.kinship import akin

__all__ = ["akin"]
