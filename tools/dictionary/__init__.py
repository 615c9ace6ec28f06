"""Makes `words/<language>/dictionary.bin`. See docs/dictionary.md."""
