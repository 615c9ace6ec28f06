"""Drawing words so that none comes back until its pool is used up."""

from collections.abc import Iterable, Sequence, Set
from random import Random

from base.errors import Refused
from engine.words.cards import BOARD_SIZE
from engine.words.compare import fold
from engine.words.refusals import WordRefusal

MAX_REMEMBERED = 25_000


def distinct(words: Iterable[str]) -> dict[str, str]:
    """Each word once, by its folded form."""
    return {fold(word): word for word in words}


def draw(
    pool: dict[str, str],
    used: Sequence[str],
    rng: Random,
    own: Set[str] = frozenset(),
    share: int = 0,
    size: int = BOARD_SIZE,
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """`size` of the `distinct` words, and the new list of used ones (folded, oldest first).

    `share` in 25 come from `own`, a part of the pool that is used up and starts over by itself.
    """
    if len(pool) < size:
        raise Refused(WordRefusal.TOO_FEW_WORDS)
    ours = [word for word in pool if word in own]
    count = own_cards(share, len(ours), len(pool), size)
    first, used = _take(ours, count, used, rng)
    rest, used = _take([word for word in pool if word not in own], size - count, used, rng)
    board = [*first, *rest]
    if first:
        rng.shuffle(board)
    words = tuple(pool[word] for word in board)
    return words, remember(used, words)


def own_cards(share: int, own: int, pool: int, size: int = BOARD_SIZE) -> int:
    """As near to `share` in 25 as a pool with so many own words allows."""
    return min(own, max(min(-(-share * size // BOARD_SIZE), size), size - (pool - own)))


def _take(words: list[str], count: int, used: Sequence[str], rng: Random) -> tuple[list[str], Sequence[str]]:
    spent = set(used)
    fresh = [word for word in words if word not in spent]
    taken = rng.sample(fresh, min(len(fresh), count))
    if len(taken) < count:
        # The words start over. What was seen longest ago fills this board up.
        known = set(words)
        stale = [word for word in dict.fromkeys(used) if word in known]
        taken += rng.sample(stale[: max(count, len(stale) - count)], count - len(taken))
        used = [word for word in used if word not in known]
        rng.shuffle(taken)
    return taken, used


def remember(used: Sequence[str], board: Iterable[str]) -> tuple[str, ...]:
    """A word that has come round again counts as the newest."""
    seen = dict.fromkeys(map(fold, board))
    return (*(word for word in used if word not in seen), *seen)[-MAX_REMEMBERED:]
