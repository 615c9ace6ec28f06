"""Makes `assets/bots/lexicon_ru.bin`; docs/word-bots.md tells how to run it."""
