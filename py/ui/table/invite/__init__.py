"""Inviting people to a table: by its link, or, for friends, inside the app."""
