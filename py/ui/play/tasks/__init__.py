"""The tasks that the dice games are played for: the ready decks, the group's own, and their showing."""
