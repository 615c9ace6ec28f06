"""Makes `base.bin`: the part of the lexicon that comes from outside sources."""
