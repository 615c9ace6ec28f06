"""What every word game's bot has in common: it cannot move until it has the lexicon."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from bots.words.lexicon import Lexicon

LEXICON_PATH = "assets/bots/lexicon_ru.bin"


@lru_cache(maxsize=1)
def read_lexicon(data: bytes) -> Lexicon:
    """The dealer and the bots share one copy. Raises Malformed."""
    return Lexicon(data)


@dataclass(frozen=True)
class WordBot:
    lexicon: Lexicon | None = None

    def needs(self, view: Any) -> str | None:
        return None if self.lexicon else LEXICON_PATH

    def with_data(self, path: str, data: bytes) -> Self:
        return replace(self, lexicon=read_lexicon(data))
