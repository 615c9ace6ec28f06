"""Patches the real DOM to match a node tree, touching only what changed."""

from collections.abc import Mapping
from typing import Any

from js import Element, document

from ui.node import Node

_SVG = "http://www.w3.org/2000/svg"

# Looking a method up from Python costs more than calling it, so the busiest are looked up once.
_new_text, _new_html, _new_svg = document.createTextNode, document.createElement, document.createElementNS
_set_attribute = Element.prototype.setAttribute.call.bind(Element.prototype.setAttribute)
_append = Element.prototype.append.call.bind(Element.prototype.append)


class Mounted:
    """A node and the element that shows it. Reading the DOM from Python is slow, so we remember."""

    __slots__ = ("children", "element", "in_svg", "node", "scope")

    def __init__(self, node: Node | str, element: Any, scope: str, in_svg: bool) -> None:
        self.node, self.element, self.scope, self.in_svg = node, element, scope, in_svg
        self.children: list[Mounted] = []

    def handler(self, event: str) -> Any:
        return None if isinstance(self.node, str) else self.node.handlers.get(event)


class Patcher:
    def __init__(self, root: Any) -> None:
        self._root = Mounted("", root, "", in_svg=False)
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
        if isinstance(node, str):
            return Mounted(node, _new_text(node), parent.scope, parent.in_svg)
        in_svg = parent.in_svg or node.tag == "svg"
        element = _new_svg(_SVG, node.tag) if in_svg else _new_html(node.tag)
        mounted = Mounted(node, element, node.attributes.get("data-scope", parent.scope), in_svg)
        if node.tag == "dialog" or "autofocus" in node.attributes or "popover" in node.attributes:
            self._arrived.append(mounted)
        if node.children:
            mounted.children = [self._create(child, mounted) for child in node.children]
            _append(element, *[child.element for child in mounted.children])
        _patch_attributes(element, {}, node.attributes)
        _patch_style(element, {}, node.style)
        if node.handlers:
            self._listening[element.js_id] = mounted
        return mounted

    def _patch(self, mounted: Mounted, node: Node | str) -> None:
        old, element = mounted.node, mounted.element
        if old is node or old == node:
            return
        mounted.node = node
        if isinstance(old, str) or isinstance(node, str):
            element.data = node
            return
        if old.children != node.children:
            self._patch_children(mounted, node.children)
        if old.attributes != node.attributes:
            _patch_attributes(element, old.attributes, node.attributes)
        if old.style != node.style:
            _patch_style(element, old.style, node.style)
        if node.handlers and not old.handlers:
            self._listening[element.js_id] = mounted
        elif old.handlers and not node.handlers:
            del self._listening[element.js_id]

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
