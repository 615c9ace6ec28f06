"""Makes a base: the part of a lexicon that comes from outside sources."""
