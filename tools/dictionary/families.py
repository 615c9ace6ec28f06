"""From links between pairs of words to each word's roots."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from dictionary.sources import Pair, key


def roots(
    simplest_first: Sequence[str], links: Iterable[Pair], corrections: Path, shows: Callable[[str, str], bool]
) -> dict[str, frozenset[str]]:
    """A word takes the roots of the simpler words that it is linked to, or else is a root itself.

    Roots pass one way only, so «снегопад» does not make «снег» a relative of «падать». Unless the link is
    a correction, a word takes only the roots that it `shows`: «лесоруб» gets no «завод» from «лесозавод».
    """
    place = {word: number for number, word in enumerate(simplest_first)}
    kin, strangers = _read(corrections)
    parents: dict[str, set[str]] = defaultdict(set)
    barred: dict[str, set[str]] = defaultdict(set)
    for pairs, table in (({*links, *kin}, parents), (strangers, barred)):
        for pair in pairs:
            if pair[0] != pair[1] and all(word in place for word in pair):
                earlier, later = sorted(pair, key=place.__getitem__)
                table[later].add(earlier)
    found: dict[str, frozenset[str]] = {}
    for word in simplest_first:
        inherited = frozenset(
            root
            for parent in parents[word]
            for root in found[parent]
            if shows(word, root) or not kin.isdisjoint([(word, parent), (parent, word)])
        )
        found[word] = inherited.difference(*map(found.__getitem__, barred[word])) or frozenset({word})
    return found


def _read(corrections: Path) -> tuple[set[Pair], set[Pair]]:
    lines = [line.split() for line in corrections.read_text("utf-8").splitlines() if line[:1] not in "#"]
    pairs = [((key(head), key(word)), word[0] == "-") for head, *words in lines for word in words]
    return {pair for pair, apart in pairs if not apart}, {pair for pair, apart in pairs if apart}
