"""What tells one node tree from the next, as data that assets/js/elements.js applies to the page."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from ui.core.node import Node

# Any of "attributes" and "style" (None takes a name away), "children" and, for a text, "text".
Change: TypeAlias = dict[str, Any]

# A child in the new order: the place of an old one that stays as it is, a change that names an old one's
# place as "was", or something new. The old children that nothing names are removed.
Entry: TypeAlias = int | Change | Node | str


def changes(old: Node, new: Node) -> Change:
    """Empty when the two look alike. Handlers never reach the page, so they are no change."""
    change: Change = {}
    if old.attributes != new.attributes:
        change["attributes"] = _changed_values(old.attributes, new.attributes)
    if old.style != new.style:
        change["style"] = _changed_values(old.style, new.style)
    entries = _entries(old.children, new.children)
    if entries != [*range(len(old.children))]:
        change["children"] = entries
    return change


def _changed_values(old: Mapping[str, object], new: Mapping[str, object]) -> dict[str, object]:
    changed = {name: value for name, value in new.items() if old.get(name) != value}
    return changed | dict.fromkeys(old.keys() - new.keys())


def _entries(old: Sequence[Node | str], new: Sequence[Node | str]) -> list[Entry]:
    # Most redraws leave most children as they were, so they are paired by identity only when they must be.
    entries: list[Entry] = []
    for place, (was, node) in enumerate(zip(old, new, strict=False)):
        if was is node or was == node:
            entries.append(place)
        elif _identity(was) == _identity(node):
            entries.append(_kept(place, was, node))
        else:
            break
    paired = len(entries)
    if paired == len(new):
        return entries

    spare: dict[object, list[int]] = {}
    for place in reversed(range(paired, len(old))):
        spare.setdefault(_identity(old[place]), []).append(place)
    for node in new[paired:]:
        if twins := spare.get(_identity(node)):
            place = twins.pop()
            entries.append(place if old[place] == node else _kept(place, old[place], node))
        else:
            entries.append(node)
    return entries


def _kept(place: int, old: Node | str, new: Node | str) -> Entry:
    if isinstance(old, str) or isinstance(new, str):
        return {"was": place, "text": new}
    change = changes(old, new)
    return {"was": place, **change} if change else place


def _identity(node: Node | str) -> object:
    """Without a key, siblings are told apart by tag and first class, and then by order."""
    if isinstance(node, str):
        return None
    if node.key is not None:
        return node.tag, node.key, None
    return node.tag, node.attributes.get("class", "").partition(" ")[0]
