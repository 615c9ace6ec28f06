"""A guest's side of a table."""
