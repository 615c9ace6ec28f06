"""The table's text chat."""
