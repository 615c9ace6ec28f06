"""The whole app without a browser: a made-up clock, a dict for storage, and fingers for the node tree."""

import heapq
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from ui.app import App
from ui.core.effects import After, Fetch, Go, LoadPack, Return
from ui.core.journal import Journal
from ui.core.storage import Storage

ROOT = Path(__file__).parents[2]


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node.children))


def walk(node, scope=""):
    """Every element under `node`, with the scope that gets its messages."""
    if not isinstance(node, str):
        scope = node.attributes.get("data-scope", scope)
        yield node, scope
        for child in node.children:
            yield from walk(child, scope)


def name_of(node):
    """What a screen reader calls it."""
    if isinstance(node, str):
        return node
    if node.attributes.get("aria-hidden") == "true":
        return ""
    return node.attributes.get("aria-label") or "".join(map(name_of, node.children))


def asked(device, kind):
    """The effects of this kind that the app asked for and the stand-in left undone."""
    return [effect for effect, _ in device.effects if isinstance(effect, kind)]


class _Full(dict):
    def __setitem__(self, key, text):
        raise OSError("full")


@contextmanager
def refusing_writes(device):
    """Its storage is full, and the one general warning of that has come and gone."""
    with patch.multiple(device.app._storage, _backend=Journal(_Full(device.storage)), _warned=True):
        yield


class Device:
    address = "https://example.test/igroteka/"

    def __init__(self, route="/", storage=None, seed=0):
        self.storage = {} if storage is None else storage
        self.rng = Random(seed)
        self.route = route
        self.time = 1000.0 + seed
        self.effects = []  # those this stand-in does not carry out, each with its reply function
        self.missing = set()  # files that cannot be fetched
        self.hanging = set()  # and those that never arrive
        self._timers = []
        self._order = count()
        self.app = App(self, Storage(self.storage))
        self.app.start(route)

    # The app's side.

    def now(self):
        return self.time

    def unix_time(self):
        return 1_800_000_000 + self.time

    def perform(self, effect, reply):
        match effect:
            case Go(route) | Return(route):
                self.go(route)
            case After(seconds, message):
                heapq.heappush(self._timers, (self.time + seconds, next(self._order), reply, message))
            case Fetch(path) if path in self.hanging:
                pass
            case Fetch(path, then):
                reply(then(None if path in self.missing else (ROOT / path).read_bytes()))
            case LoadPack(name, then):
                reply(then(name not in self.missing))
            case _:
                self.effects.append((effect, reply))

    def draw(self, page, title, language):
        self.page, self.title = page, title

    def report(self, bug):
        raise bug

    # The player's side.

    def go(self, route):
        self.route = route
        self.app.navigate(route)

    def reload(self):
        return Device(self.route, self.storage, seed=self.rng.randrange(1000))

    @property
    def saves(self):
        """The text of each, with its journal taken in."""
        return Journal(self.storage)

    def wait(self, seconds):
        end = self.time + seconds
        while self._timers and self._timers[0][0] <= end:
            self.time, _, reply, message = heapq.heappop(self._timers)
            reply(message)
        self.time = end

    @property
    def text(self):
        return text_of(self.page)

    def with_class(self, name):
        return [node for node, _ in walk(self.page) if name in node.attributes.get("class", "").split()]

    def in_reach(self):
        """Everything, or only the topmost dialog while there is one."""
        nodes = list(walk(self.page))
        dialogs = [found for found in nodes if found[0].tag == "dialog"]
        return list(walk(*dialogs[-1])) if dialogs else nodes

    def _controls(self, name):
        usable = [
            (node, scope)
            for node, scope in self.in_reach()
            if node.tag in ("button", "a") and "disabled" not in node.attributes and name in name_of(node)
        ]
        return [found for found in usable if name_of(found[0]) == name] or usable

    def can_press(self, name):
        return bool(self._controls(name))

    def press(self, name):
        assert self.can_press(name), f"no {name!r} in: {self.text}"
        node, scope = self._controls(name)[0]
        if "href" in node.attributes:
            self.go(node.attributes["href"].removeprefix("#"))
        elif "click" in node.handlers:
            self.app.send(scope, node.handlers["click"])
        elif node.attributes.get("type") == "submit":
            forms = [form for form, _ in self.in_reach() if any(part is node for part, _ in walk(form))]
            self.app.send(scope, next(form.handlers["submit"] for form in forms if form.tag == "form"))

    def type(self, label, text):
        node, scope = next(
            field
            for holder in self.in_reach()
            if holder[0].tag in ("label", "input", "textarea", "select") and label in name_of(holder[0])
            for field in walk(*holder)
            if "edit" in field[0].handlers
        )
        self.app.send(scope, node.handlers["edit"](text))
