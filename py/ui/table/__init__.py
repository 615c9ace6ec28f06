"""The table's screen: creating one, joining by link, and everything around the game played at it."""
