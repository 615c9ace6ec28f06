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
    lines = [line.split() for line in corrections.read_text("utf-8").splitlines() if line[:1] not in "#"]
    kin, strangers = _pairs(line for line in lines if line[0] != "=")
    settled, alone = _settled([key(word) for word in line[1:]] for line in lines if line[0] == "=")
    parents: dict[str, set[str]] = defaultdict(set)
    barred: dict[str, set[str]] = defaultdict(set)
    for pairs, table in (({*links, *kin}, parents), (strangers, barred)):
        for pair in pairs:
            if pair[0] != pair[1] and all(word in place for word in pair) and alone.isdisjoint(pair):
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
        left = inherited.difference(*map(found.__getitem__, barred[word]))
        found[word] = frozenset(settled.get(word) or left or {word})
    return found


def _settled(families: Iterable[list[str]]) -> tuple[dict[str, set[str]], set[str]]:
    """The roots of the words that are listed by family, and the words that have no relatives."""
    found: dict[str, set[str]] = defaultdict(set)
    alone = set()
    for family in families:
        for word in family:
            found[word].add(family[0])
        if len(family) == 1:
            alone.add(family[0])
    return found, alone


def _pairs(lines: Iterable[list[str]]) -> tuple[set[Pair], set[Pair]]:
    pairs = [((key(head), key(word)), word[0] == "-") for head, *words in lines for word in words]
    return {pair for pair, apart in pairs if not apart}, {pair for pair, apart in pairs if apart}
