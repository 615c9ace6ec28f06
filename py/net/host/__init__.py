"""The host's side of a table."""
