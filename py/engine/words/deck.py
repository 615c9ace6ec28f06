"""Drawing a board so that no word comes back until its pool is used up."""

from collections.abc import Iterable, Sequence
from random import Random

from base.errors import Refused
from engine.words.cards import BOARD_SIZE
from engine.words.compare import fold
from engine.words.refusals import WordRefusal

MAX_REMEMBERED = 25_000


def distinct(words: Iterable[str]) -> dict[str, str]:
    """Each word once, by its folded form."""
    return {fold(word): word for word in words}


def draw(pool: dict[str, str], used: Sequence[str], rng: Random) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A board from `distinct` words, and the new list of used ones (folded, oldest first)."""
    if len(pool) < BOARD_SIZE:
        raise Refused(WordRefusal.TOO_FEW_WORDS)
    spent = set(used)
    fresh = [word for word in pool if word not in spent]
    board = rng.sample(fresh, min(len(fresh), BOARD_SIZE))
    if len(board) < BOARD_SIZE:
        # The pool starts over. What was seen longest ago fills this board up.
        stale = [word for word in dict.fromkeys(used) if word in pool]
        board += rng.sample(stale[: max(BOARD_SIZE, len(stale) - BOARD_SIZE)], BOARD_SIZE - len(board))
        used = [word for word in used if word not in pool]
        rng.shuffle(board)
    words = tuple(pool[word] for word in board)
    return words, remember(used, words)


def remember(used: Sequence[str], board: Iterable[str]) -> tuple[str, ...]:
    """A word that has come round again counts as the newest."""
    seen = dict.fromkeys(map(fold, board))
    return (*(word for word in used if word not in seen), *seen)[-MAX_REMEMBERED:]
