"""The pages that belong to no game: home, settings and privacy."""
