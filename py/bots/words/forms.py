"""From a word in any grammatical form to its row in the lexicon."""

from collections.abc import Callable

MAX_ENDING = 12

Lookup = Callable[[str], str | None]


def find_row(word: str, rows: Lookup, endings: Lookup) -> int | None:
    """`rows` holds dictionary forms and irregular ones; `endings` maps «шками» to «шка шко шок».

    Rows run roughly from common words to rare, so the lowest is the likeliest reading.
    """
    if (listed := rows(word)) is not None:
        return int(listed)
    readings = (
        rows(word[:cut] + ending)
        for cut in range(max(0, len(word) - MAX_ENDING), len(word))
        for ending in (endings(word[cut:]) or "").split()
    )
    return min((int(row) for row in readings if row is not None), default=None)
