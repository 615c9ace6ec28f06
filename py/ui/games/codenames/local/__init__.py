"""The word game on one device: around a single screen, or against bots."""
