"""What every word game's bot has in common: it cannot move until it has the lexicon for its words."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from bots.words.languages import LANGUAGES, lexicon_path
from bots.words.lexicon import Lexicon


@lru_cache(maxsize=len(LANGUAGES))
def read_lexicon(data: bytes) -> Lexicon:
    """The dealer and the bots share one copy. Raises Malformed."""
    return Lexicon(data)


@dataclass(frozen=True)
class WordBot:
    lexicon: Lexicon | None = None

    def language(self, view: Any) -> str:
        """That of the words in play."""
        raise NotImplementedError

    def needs(self, view: Any) -> str | None:
        language = self.language(view)
        return None if self.lexicon and self.lexicon.language == language else lexicon_path(language)

    def with_data(self, path: str, data: bytes) -> Self:
        return replace(self, lexicon=read_lexicon(data))
