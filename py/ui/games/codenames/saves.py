"""What a device remembers of the word game between boards."""

from base.saves import Format
from engine.codenames.settings import Settings

LAST_SETTINGS = Format[Settings]("code-settings", Settings)
# Folded, oldest first. Guests keep it too, so that any of them can deal fresh words as host.
USED_WORDS = Format[tuple[str, ...]]("code-used-words", tuple[str, ...])
