"""A seeded player who presses anything, types nonsense, waits and reloads, checking each page on the way."""

import re
from random import Random

from tests.support.device import Device, name_of, walk
from ui.core.effects import Copy, PickFile, Share
from ui.core.preferences import PREFERENCES, Preferences

ODD_TEXTS = (
    "",
    "  ",
    "море",
    "Ёлка",
    "ыъжщф",
    "два слова",
    "<b>&amp;</b>",
    "%s \\ '\"",
    "е\u0301ж\u200b",
    "👩‍👩‍👧",
    "\u202eشمس",
    "-1",
    "я" * 300,
    ", ".join(f"слово {'а' * length}" for length in range(1, 28)) + ", кот, кит",
)
_WAITS = (0.5, 2, 5, 35)
_PLACEHOLDER = re.compile(r"\{\w*\}")
_CONTROLS = ("a", "button", "input", "select", "textarea")


class Monkey:
    """It keeps to `routes`, and goes back to the first of them when a link leads elsewhere."""

    def __init__(self, routes, language="ru", seed=0, storage=None, texts=ODD_TEXTS, device=None):
        self.routes, self.rng, self.texts = routes, Random(seed), texts
        storage = {PREFERENCES.key: PREFERENCES.dump(Preferences(language)), **(storage or {})}
        self.device = device or Device(routes[0], storage, seed)

    def play(self, moves):
        for _ in range(moves):
            self.rng.choices((self._touch, self._wait, self._reload), (40, 9, 1))[0]()
            self._answer()
            if not any(f"{self.device.route}/".startswith(f"{route}/") for route in self.routes):
                self.device.go(self.routes[0])
            check(self.device)

    def _touch(self):
        controls = [
            (node, scope)
            for node, scope in self.device.in_reach()
            if (node.handlers or node.attributes.get("href", "").startswith("#"))
            and "disabled" not in node.attributes
        ]
        assert controls, f"a dead end: {self.device.text}"
        # Favouring the next thing to do is what gets games played to their end.
        weights = [12 if "data-next" in node.attributes or node.tag == "form" else 1 for node, _ in controls]
        node, scope = self.rng.choices(controls, weights)[0]
        if not node.handlers:
            self.device.go(node.attributes["href"].removeprefix("#"))
            return
        event, message = self.rng.choice(list(node.handlers.items()))
        if event == "edit":
            message = message(self._entry(node))
        elif event == "swipe":
            message = message(self.rng.random() < 0.5)
        self.device.app.send(scope, message)

    def _entry(self, field):
        if field.tag == "select":
            return self.rng.choice(field.children).attributes["value"]
        if field.attributes.get("type") == "range":
            return field.attributes[self.rng.choice(("min", "max"))]
        return self.rng.choice(self.texts)[: int(field.attributes.get("maxlength", 1000))]

    def _wait(self):
        self.device.wait(self.rng.choice(_WAITS))

    def _reload(self):
        self.device = self.device.reload()

    def _answer(self):
        effects, self.device.effects = self.device.effects, []
        for effect, reply in effects:
            if isinstance(effect, PickFile):
                reply(effect.then("файл.txt", self.rng.choice(self.texts).encode()))
            elif isinstance(effect, Copy | Share):
                reply(effect.then(self.rng.random() < 0.5))


def check(device):
    assert not _PLACEHOLDER.search(device.text), device.text
    assert not any(key.startswith("aside:") for key in device.storage), "the app cannot read its own save"
    nodes = [node for node, _ in walk(device.page)]
    labelled = {id(part) for node in nodes if node.tag == "label" and name_of(node) for part, _ in walk(node)}
    for node in nodes:
        phrases = [text for name, text in node.attributes.items() if name != "value"]  # it may be an export
        assert not any(map(_PLACEHOLDER.search, phrases)), node
        if node.tag in _CONTROLS:
            hidden = node.attributes.get("type") == "hidden"
            assert hidden or name_of(node).strip() or id(node) in labelled, f"an unnamed control: {node}"
        keys = [(child.tag, child.key) for child in node.children if getattr(child, "key", None) is not None]
        assert len(keys) == len(set(keys)), f"siblings share a key: {keys}"
