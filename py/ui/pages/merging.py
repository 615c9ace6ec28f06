"""What importing a file would do to this device's saves. It destroys nothing that it has not named."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from base.errors import Malformed
from base.saves import Format, Newer
from ui.core.storage import ASIDE
from ui.pages.formats import all_formats


@dataclass
class Merge:
    """`saves` is all that would be stored. The rest are keys."""

    saves: dict[str, str]
    taken: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)
    newer: list[str] = field(default_factory=list)
    too_many: list[str] = field(default_factory=list)  # together they would pass the format's limit


def merge(here: Mapping[str, str], brought: Mapping[str, str]) -> Merge:
    result, formats = Merge(dict(here)), all_formats()
    followers = {key for key, saved in formats.items() if saved.follow}
    for key, text in sorted(brought.items(), key=lambda item: item[0] in followers):
        # A format with many saves, such as a table's, extends its key after a colon.
        saved = formats.get(key.partition(":")[0])
        try:
            if key.startswith(ASIDE):
                _set_aside(result.saves, key.removeprefix(ASIDE).rpartition(":")[0], text)
            elif saved is None:
                raise Newer(key)
            elif saved.follow:
                value = saved.load(text)
                fitted = saved.follow(value, brought, result.saves)
                _take(result, saved, key, text if fitted == value else saved.dump(fitted))
            else:
                _take(result, saved, key, text)
        except Newer:
            result.newer.append(key)
        except Malformed:
            result.damaged.append(key)
    return result


def _take(result: Merge, saved: Format[Any], key: str, text: str) -> None:
    theirs, own_text = saved.load(text), result.saves.get(key)
    try:
        own = None if own_text is None else saved.load(own_text)
    except Malformed:
        _set_aside(result.saves, key, own_text or "")
        own = None
    if own is not None and saved.merge:
        try:
            text = saved.dump(saved.merge(own, theirs))
        except ValueError:
            result.too_many.append(key)
            return
    elif own not in (None, theirs):
        result.replaced.append(key)
    result.saves[key] = text
    result.taken.append(key)


def _set_aside(saves: dict[str, str], key: str, text: str) -> None:
    places = (f"{ASIDE}{key}:{number}" for number in count(1))
    saves[next(place for place in places if saves.get(place, text) == text)] = text
