"""A player's own word lists: how they are kept, their editor and their screen."""
