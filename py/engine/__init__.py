"""The rules of the games, as plain functions over frozen values."""
