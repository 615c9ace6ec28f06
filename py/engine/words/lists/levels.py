"""A level or a frequency after nearly every entry («человек 1») is a column, though no sign sets it apart."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from engine.words.lists.entries import Entry, has_letters
from engine.words.lists.reading import MAX_CELLS, SAMPLE, Line, Report, glimpse, most

_NUMBER = r" +[-+]?\d+(?: \d{3})*(?:[.,]\d+)?(?:[eE][-+]?\d+)?%?"
_ENDINGS = [re.compile(rf"(?:{_NUMBER}){{{count}}}$") for count in (3, 2, 1)]
_LONGEST_ENTRY = 100
_SEQUELS = frozenset(map(str, range(2, 14)))


def without_levels(entries: Iterator[Entry], report: Report) -> Iterator[Entry]:
    top = list(islice(entries, SAMPLE))
    sample = [word[:_LONGEST_ENTRY] for _, _, word in top if has_letters(word)]
    ending = next((each for each in _ENDINGS if most(list(map(each.search, sample)))), None)
    if ending is None or len(sample) < 5:
        return chain(top, entries)
    whole = [*top, *islice(entries, MAX_CELLS)]
    bare: list[Entry] = []
    numbers: list[Line] = []
    for line, written, word in whole:
        if len(written) <= _LONGEST_ENTRY and (found := ending.search(word)):
            numbers.append((line, found[0].strip()))
            bare.append((line, written.removesuffix(found[0]), word[: found.start()]))
        else:
            bare.append((line, written, word))
    if not numbers or report.tick(glimpse(numbers), numbers, _are_names(bare, numbers)):
        return iter(whole)
    report.drop(numbers[0][0], "column", glimpse(numbers))
    if bare[0] == whole[0]:
        report.doubts[whole[0][0]] = "heading"
    return iter(bare)


def _are_names(bare: Sequence[Entry], numbers: Sequence[Line]) -> bool:
    """Sequels («Шрек 2», never «Шрек 1»), or entries that only their numbers tell apart («школа 57»)."""
    words = [word for _, _, word in bare if has_letters(word)]
    sequels = most([text in _SEQUELS for _, text in numbers], 0.9)
    capitalised = most([not word[0].islower() for word in words])
    only_twos = all(text == "2" for _, text in numbers)
    return (sequels and capitalised) or only_twos or 2 * len(set(words)) < len(words)
