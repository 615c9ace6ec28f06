"""What importing a file would do to this device's saves. It destroys nothing that it has not named."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from base.errors import Malformed
from base.saves import Format, Newer
from ui.core.storage import aside_of, set_aside
from ui.pages import formats


@dataclass
class Merge:
    """`saves` is all that would be stored. The lists are of keys."""

    saves: dict[str, str]
    taken: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)
    newer: list[str] = field(default_factory=list)
    too_many: list[str] = field(default_factory=list)  # together they would pass the format's limit
    games_lost: set[str] = field(default_factory=set)  # by name: the file's games take their places
    games_kept: set[str] = field(default_factory=set)  # the file has only a lobby or a result in their places
    renamed: dict[str, str] = field(default_factory=dict)


def merge(here: Mapping[str, str], brought: Mapping[str, str]) -> Merge:
    result = Merge(dict(here))
    followers = {key for key, saved in formats.all_formats().items() if saved.follow}
    for key, text in sorted(brought.items(), key=lambda item: item[0] in followers):
        saved = formats.find(key)
        try:
            if origin := aside_of(key):
                set_aside(result.saves, origin, text)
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
        set_aside(result.saves, key, own_text or "")
        own = None
    if own is None or own == theirs:
        pass
    elif game := saved.game_in(own):
        if saved.game_in(theirs):
            result.games_lost.add(game)
        else:
            result.games_kept.add(game)
            text = own_text or ""
    elif saved.merge:
        try:
            merged = saved.merge(own, theirs)
            text = saved.dump(merged)
        except ValueError:
            result.too_many.append(key)
            return
        names = saved.renames(theirs, merged) if saved.renames else {}
        result.renamed |= {old: new for old, new in names.items() if old.casefold() != new.casefold()}
    else:
        result.replaced.append(key)
    result.saves[key] = text
    result.taken.append(key)
