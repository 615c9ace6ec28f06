"""Patches the real DOM to match a node tree, touching only what changed."""

import json
from collections.abc import Mapping
from typing import Any

from js import Element, igroteka

from ui.node import Node

# Looking a method up from Python costs more than calling it, so the busiest are looked up once.
_make_elements = igroteka.makeElements
_set_attribute = Element.prototype.setAttribute.call.bind(Element.prototype.setAttribute)


class Mounted:
    """A node and the element that shows it. Reading the DOM from Python is slow, so we remember."""

    __slots__ = ("_element", "children", "in_svg", "node", "origin", "scope")

    def __init__(self, node: Node | str, scope: str, in_svg: bool) -> None:
        self.node, self.scope, self.in_svg = node, scope, in_svg
        self.children: list[Mounted] = []
        self.origin: Any = None  # the array that it was made in, and its place there
        self._element: Any = None

    @property
    def element(self) -> Any:
        """Fetched on first use: most elements are never touched again."""
        if self._element is None:
            made, place = self.origin
            self._element, self.origin = made[place], None
        return self._element

    def handler(self, event: str) -> Any:
        return None if isinstance(self.node, str) else self.node.handlers.get(event)


class Patcher:
    def __init__(self, root: Any) -> None:
        self._root = Mounted("", "", in_svg=False)
        self._root.origin = [root], 0
        self._listening: dict[int, Mounted] = {}
        self._arrived: list[Mounted] = []
        self.dialogs: list[Mounted] = []

    def draw(self, page: Node) -> None:
        if not self._root.children:
            self._root.element.replaceChildren()
        self._patch_children(self._root, page.children)
        arrived, self._arrived = self._arrived, []
        for mounted in arrived:
            self._welcome(mounted)

    def find(self, element: Any, event: str) -> Mounted | None:
        """The nearest node, from `element` outwards, that handles `event`."""
        while element:
            mounted = self._listening.get(element.js_id)
            if mounted and mounted.handler(event) is not None:
                return mounted
            element = element.parentElement
        return None

    def _welcome(self, mounted: Mounted) -> None:
        """What can be done only once an element is in the document."""
        node, element = mounted.node, mounted.element
        assert isinstance(node, Node)
        if node.tag == "dialog":
            self.dialogs.append(mounted)
            element.showModal()
        elif "autofocus" in node.attributes:
            element.focus()
        elif hasattr(element, "showPopover"):
            element.showPopover()

    def _create(self, node: Node | str, parent: Mounted) -> Mounted:
        subtree: list[Mounted] = []
        made = _make_elements(json.dumps(_plan(node, parent, subtree), default=str))
        for place, mounted in enumerate(subtree):
            mounted.origin = made, place
            if isinstance(new := mounted.node, str):
                continue
            if new.handlers:
                self._listening[mounted.element.js_id] = mounted
            if new.tag == "dialog" or "autofocus" in new.attributes or "popover" in new.attributes:
                self._arrived.append(mounted)
        return subtree[0]

    def _patch(self, mounted: Mounted, node: Node | str) -> None:
        old = mounted.node
        if old is node or old == node:
            return
        mounted.node = node
        if isinstance(old, str) or isinstance(node, str):
            mounted.element.data = node
            return
        if old.children != node.children:
            self._patch_children(mounted, node.children)
        if old.attributes != node.attributes:
            _patch_attributes(mounted.element, old.attributes, node.attributes)
        if old.style != node.style:
            _patch_style(mounted.element, old.style, node.style)
        if node.handlers and not old.handlers:
            self._listening[mounted.element.js_id] = mounted
        elif old.handlers and not node.handlers:
            del self._listening[mounted.element.js_id]

    def _patch_children(self, parent: Mounted, nodes: tuple[Node | str, ...]) -> None:
        spare: dict[object, list[Mounted]] = {}
        for child in reversed(parent.children):
            spare.setdefault(_identity(child.node), []).append(child)
        matches = [twins.pop() if (twins := spare.get(_identity(node))) else None for node in nodes]
        gone = {child for twins in spare.values() for child in twins}
        for child in gone:
            self._forget(child)
            child.element.remove()

        # Moving an element costs it its focus and playback, so those already in order stay put.
        waiting = [child for child in parent.children if child not in gone]
        parent.children = []
        for node, match in zip(nodes, matches, strict=True):
            if match is None:
                child = self._create(node, parent)
            else:
                child = match
                self._patch(child, node)
            parent.children.append(child)
            if not waiting:
                parent.element.append(child.element)
            elif child is not waiting[0]:
                parent.element.insertBefore(child.element, waiting[0].element)
            if match:
                waiting.remove(match)

    def _forget(self, mounted: Mounted) -> None:
        if isinstance(mounted.node, str):
            return
        if mounted.node.handlers:
            del self._listening[mounted.element.js_id]
        if mounted in self.dialogs:
            self.dialogs.remove(mounted)
            mounted.element.close()  # hands the focus back to whatever opened it
        for child in mounted.children:
            self._forget(child)


def _plan(node: Node | str, parent: Mounted, subtree: list[Mounted]) -> object:
    """What assets/js/elements.js makes `node` from. Adds to `subtree` in the order in which it is made."""
    if isinstance(node, str):
        subtree.append(Mounted(node, parent.scope, parent.in_svg))
        return node
    mounted = Mounted(
        node, node.attributes.get("data-scope", parent.scope), parent.in_svg or node.tag == "svg"
    )
    subtree.append(mounted)
    children = []
    for child in node.children:
        place = len(subtree)
        children.append(_plan(child, mounted, subtree))
        mounted.children.append(subtree[place])
    return node.tag, mounted.in_svg, node.attributes, node.style, children


def _identity(node: Node | str) -> object:
    """Without a key, siblings are told apart by tag and first class, and then by order."""
    if isinstance(node, str):
        return None
    if node.key is not None:
        return node.tag, node.key, None
    return node.tag, node.attributes.get("class", "").partition(" ")[0]


def _patch_attributes(element: Any, old: Mapping[str, str], new: Mapping[str, str]) -> None:
    for name in old.keys() - new.keys():
        element.removeAttribute(name)
    for name, value in new.items():
        if name != "value" and old.get(name) != value:
            _set_attribute(element, name, value)
    # Last, because a range clamps it; and only if it differs, or the caret would jump.
    if "value" in new and old.get("value") != new["value"] and element.value != new["value"]:
        element.value = new["value"]


def _patch_style(element: Any, old: Mapping[str, object], new: Mapping[str, object]) -> None:
    # Through the CSSOM: the Content-Security-Policy forbids style attributes.
    for name in old.keys() - new.keys():
        element.style.removeProperty(name)
    for name, value in new.items():
        if old.get(name) != value:
            element.style.setProperty(name, str(value))
