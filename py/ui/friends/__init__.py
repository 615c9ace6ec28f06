"""Friends without accounts: adding them at a table, inviting them, and being invited."""
