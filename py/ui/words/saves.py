"""What a device remembers of the words, across all word games."""

from base.saves import Format

# Folded, oldest first. Guests keep it too, so that any of them can deal fresh words as host.
USED_WORDS = Format[tuple[str, ...]]("code-used-words", tuple[str, ...])
