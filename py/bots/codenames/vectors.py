"""Moved to `bots.words.vectors`."""

from bots.words.vectors import CENTROIDS, DIMENSIONS, UNIT, Scanner, Tier, Vector

__all__ = ["CENTROIDS", "DIMENSIONS", "UNIT", "Scanner", "Tier", "Vector"]
