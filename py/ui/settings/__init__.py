"""Preferences, and what a player can do with their data."""
