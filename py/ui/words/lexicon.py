"""The bots' dictionary, shared by the dealer and the bots."""

from functools import lru_cache

from base.errors import Malformed
from bots.codenames import Lexicon

PATH = "assets/bots/lexicon_ru.bin"
RETRY_SECONDS = 10


@lru_cache(maxsize=1)
def read(data: bytes | None) -> Lexicon | None:
    try:
        return None if data is None else Lexicon(data)
    except Malformed:
        return None
