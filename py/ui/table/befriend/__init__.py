"""Making friends at a table."""
