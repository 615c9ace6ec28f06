"""Keeps the real DOM in step with a node tree, and finds the node behind an element."""

import json
from typing import Any, NamedTuple

from js import igroteka

from ui.core.diff import changes
from ui.core.node import Node, h

# Looking a function up from Python costs more than calling it.
_apply_change, _path_to = igroteka.applyChange, igroteka.pathTo
# A new node crosses as it is. Its key and handlers mean nothing to the page, and may cross as null.
_to_json = json.JSONEncoder(default=lambda _: None, skipkeys=True, check_circular=False).encode

_NEEDS_WELCOME = "dialog, [autofocus], [popover]"


class Listener(NamedTuple):
    scope: str
    handler: Any


class Patcher:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._page = h("")
        self._dialogs: list[Any] = []

    def draw(self, page: Node) -> None:
        change, self._page = changes(self._page, page), page
        if change:
            for element in _apply_change(self._root, _to_json(change), _NEEDS_WELCOME) or ():
                self._welcome(element)

    def find(self, element: Any, event: str) -> Listener | None:
        """The nearest node, from `element` outwards, that handles `event`."""
        found, scope, node = None, "", self._page
        for place in map(int, _path_to(self._root, element).split()):
            child = node.children[place]
            if isinstance(child, str):
                break
            node, scope = child, child.attributes.get("data-scope", scope)
            if event in node.handlers:
                found = Listener(scope, node.handlers[event])
        return found

    def open_dialogs(self) -> list[Any]:
        """The topmost is last."""
        return [dialog for dialog in self._dialogs if dialog.isConnected]

    def _welcome(self, element: Any) -> None:
        """What can be done only once an element is in the document."""
        if element.tagName == "DIALOG":
            self._dialogs = [*self.open_dialogs(), element]
            element.showModal()
        elif element.hasAttribute("autofocus"):
            element.focus()
        elif hasattr(element, "showPopover"):
            element.showPopover()
