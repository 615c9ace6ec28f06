"""A player's own word list, read from whatever they paste or choose.

A module a step: bytes → text (`files`) → `sheets` → `lines` → cells (`tables`) → `entries` → `levels` → words
(`verdicts`). What may be a card is kept as doubtful; whatever is dropped or changed is reported.
"""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, islice
from operator import itemgetter

from engine.words.lists import lines, sheets
from engine.words.lists.arrays import json_entries
from engine.words.lists.entries import Entry, entries_of
from engine.words.lists.levels import without_levels
from engine.words.lists.reading import MAX_BYTES, MAX_CELLS, MIN_WORDS, SAMPLE, BadList, Cell, Reading, Report
from engine.words.lists.verdicts import collect, plausible


def parse(data: bytes | str) -> Reading:
    """A list that can fill a board by itself. Raises BadList, a Refused."""
    reading = read(data)
    if len(reading.words) < MIN_WORDS:
        raise BadList("too-few", count=len(reading.words))
    return reading


def read(data: bytes | str) -> Reading:
    """A list of any length up to the limit: a short one can still be mixed with packs.

    >>> read("Звери: ёж, кот, «Белый Клык», ЕЖ").words
    ('ёж', 'кот', 'Белый Клык')
    """
    reading = preview(decode(data))
    if long := next((item for item in reading.dropped if item.why == "too-long"), None):
        raise BadList("too-long", cell=Cell(long.line, long.text), rest=reading.words)
    if not reading.words:
        raise BadList("empty")
    return reading


def decode(data: bytes | str) -> str:
    if isinstance(data, str):
        return data
    from engine.words.lists.files import file_text  # the page fetches it only when a file is chosen

    return file_text(data)


def preview(text: str, flipped: frozenset[int] = frozenset(), kept: frozenset[str] = frozenset()) -> Reading:
    """As `read`, but refuses only what the player cannot mend with a tap.

    `flipped` overrules the ticks of columns. A line that is one of the `kept` words is taken as it stands.
    """
    if len(text) > MAX_BYTES:
        raise BadList("too-big")
    rows, report = lines.tidy(text).split("\n"), Report(flipped)
    # Their bare letters stand in for the kept words, so that the lines around are still read in context.
    text = "\n".join([_letters(row) if row in kept and not row.isalpha() else row for row in rows])
    if (strings := json_entries(text, report)) is not None:
        return collect(((place, word, word) for place, word in strings), report, {w for _, w in strings})
    lines.refuse_other_formats(text)
    entries: Iterable[Entry] = chain.from_iterable(
        plausible(without_levels(entries_of(cells, report), report)) for cells in sheets.ticked(text, report)
    )
    if settled := {at: row for at, row in enumerate(rows, 1) if row in kept and at not in report.unticked}:
        new = [entry for entry in islice(entries, MAX_CELLS + 1) if entry[0] not in settled]
        entries = sorted([*new, *((at, row, row) for at, row in settled.items())], key=itemgetter(0))
        report.forget(settled)
    return collect(entries, report, kept)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)) or "x"


def write(words: Sequence[str]) -> str:
    """Text that reads back as exactly these words: a word a line, or JSON where that would be misread."""
    # Below the top of a list, a plain word cannot be misread.
    risky = (*words[:SAMPLE], *(word for word in words[SAMPLE:] if word.isdigit() or not word.isalnum()))
    with suppress(BadList):
        if read("\n".join([*risky, ""])).words == risky:
            return "\n".join([*words, ""])
    return json.dumps(list(words), ensure_ascii=False, indent=0) + "\n"
