"""The table's screens: creating one, joining it, and sitting at it."""
