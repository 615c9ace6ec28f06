"""Makes the lexicons in `assets/bots/`; docs/word-bots.md tells how to run it."""
