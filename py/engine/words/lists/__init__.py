"""A player's own word list, read from whatever they paste or choose.

A module a step: bytes → text (`files`) → `lines` → cells (`tables`) → `entries` → words (`verdicts`).
What may be a card is kept and marked as doubtful; whatever is dropped or changed is reported.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from engine.words.lists import lines, tables
from engine.words.lists.arrays import json_entries
from engine.words.lists.entries import entries_of
from engine.words.lists.reading import MAX_BYTES, MIN_WORDS, SAMPLE, BadList, Cell, Reading, Report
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


def preview(text: str, flipped: frozenset[int] = frozenset()) -> Reading:
    """As `read`, but refuses only what the player cannot mend with a tap. `flipped` overrules columns."""
    if len(text) > MAX_BYTES:
        raise BadList("too-big")
    text, report = lines.tidy(text), Report(flipped)
    if (strings := json_entries(text, report)) is not None:
        return collect(((place, text, text) for place, text in strings), report, verbatim=True)
    cells = (tables.word_cells(lines.content_lines(*sheet, report), report) for sheet in lines.sheets(text))
    return collect(chain.from_iterable(plausible(entries_of(sheet, report)) for sheet in cells), report)


def write(words: Sequence[str]) -> str:
    """Text that reads back as exactly these words: a word a line, or JSON where that would be misread."""
    # Below the top of a list, a plain word cannot be misread.
    risky = (*words[:SAMPLE], *(word for word in words[SAMPLE:] if word.isdigit() or not word.isalnum()))
    with suppress(BadList):
        if read("\n".join([*risky, ""])).words == risky:
            return "\n".join([*words, ""])
    return json.dumps(list(words), ensure_ascii=False, indent=0) + "\n"
