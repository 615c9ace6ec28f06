"""What a screen draws: a tree of plain values. A string in it is always text, never markup."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any, ClassVar, NamedTuple, Protocol, TypeAlias

from base.typed import tidy_input


class Message(Protocol):
    """What a control sends to its screen: always a frozen dataclass. An effect is one too."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __hash__(self) -> int: ...


class Node(NamedTuple):
    tag: str
    key: object
    attributes: Mapping[str, str]
    style: Mapping[str, str | float]
    handlers: Mapping[str, object]
    children: "tuple[Node | str, ...]"


Child: TypeAlias = "Node | str | bool | Iterable[Child] | None"

_NOTHING: Mapping[str, Any] = {}
_LEAVES = frozenset({Node, str})


def h(
    selector: str,
    /,
    *children: Child,
    key: object = None,
    classes: Mapping[str, object] = _NOTHING,
    style: Mapping[str, str | float] = _NOTHING,
    click: Message | None = None,
    submit: Message | None = None,
    cancel: Message | None = None,
    edit: Callable[[str], Message] | None = None,
    swipe: Callable[[bool], Message] | None = None,
    **attributes: object,
) -> Node:
    """An element: `h("button.primary", "Бросить", click=Roll(), disabled=waiting)`.

    Children may nest in lists; None and booleans are skipped. `aria_label` becomes `aria-label`, `for_`
    becomes `for`. `click`, `submit` and `cancel` are the message (or effect) to send; `edit` makes one from
    a field's text, and `swipe` from whether a swipe or an arrow key went right rather than left. A new `key`
    means a new element, which restarts its animation.

    Attributes with a meaning to the patcher: `autofocus` takes the focus on appearing; `data_repeat` lets
    a double tap count twice; `data_grid=5` gives the buttons inside arrow keys; `data_next` marks where
    the keyboard's focus goes when its element vanishes. A `dialog` is modal for as long as it is drawn.
    """
    tag, class_names = _read_selector(selector)
    written = {}
    if classes:
        class_names = " ".join(filter(None, [class_names, *(name for name, on in classes.items() if on)]))
    if class_names:
        written["class"] = class_names
    for keyword, value in attributes.items():
        if value is None:
            continue
        name = _attribute_name(keyword)
        if not isinstance(value, bool):
            written[name] = str(value)
        elif name.startswith("aria-"):
            written[name] = "true" if value else "false"
        elif value:
            written[name] = ""
    handlers = _NOTHING
    if edit or swipe or not (click is submit is cancel is None):
        typed = partial(_tidied, edit) if edit else None
        events = {"click": click, "submit": submit, "cancel": cancel, "edit": typed, "swipe": swipe}
        handlers = {event: handler for event, handler in events.items() if handler is not None}
        if swipe:
            written["data-swipe"] = ""
    flat = children if _LEAVES.issuperset(map(type, children)) else tuple(_flatten(children, []))
    return tuple.__new__(Node, (tag, key, written, style, handlers, flat))  # a tap makes a hundred of them


def _tidied(edit: Callable[[str], Message], text: str) -> Message:
    return edit(tidy_input(text))


@lru_cache(maxsize=1024)
def _read_selector(selector: str) -> tuple[str, str]:
    tag, *class_names = selector.split(".")
    return tag or "div", " ".join(class_names)


@lru_cache(maxsize=256)
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _flatten(children: Iterable[Child], flat: list[Node | str]) -> list[Node | str]:
    for child in children:
        if isinstance(child, (Node, str)):
            flat.append(child)
        elif child is not None and not isinstance(child, bool):
            _flatten(child, flat)
    return flat
