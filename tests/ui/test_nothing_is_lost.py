"""Two tabs, imports, a full storage and an older release take turns at one key, for every format.

A *fact* is what a save adds: an item of a collection, a field of a record of choices, or else the whole
value. One that was called saved stays, in place or set aside, until someone who could see it removes it.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from base.errors import Malformed
from tests.support.saves import Cramped, lobby_of, sample
from ui.core.storage import Storage, set_aside
from ui.pages import backup, merging
from ui.pages.formats import all_formats

SEEDS, STEPS, VARIANTS = 45, 16, 10
LONG = 1000  # characters. Such values are slow to read, and the games among them share their hooks


def variants(saved):
    """The sample, and values that differ from it in one letter, digit or flag."""
    text, rng = sample(saved), Random(0)
    values = [saved.load(text), *([lobby_of(saved)] if saved.in_progress else [])]
    spots = [spot for spot in re.finditer(r"\w(?=\")|\d|true|false", text) if spot.start() > text.index(",")]
    for spot in rng.choices(spots, k=20 * VARIANTS):
        new = {"true": "false", "false": "true"}.get(spot[0]) or rng.choice("0123456789")
        with suppress(Malformed):
            value = saved.load(text[: spot.start()] + new + text[spot.end() :])
            values += [value] * (value not in values)
        if len(values) == VARIANTS:
            break
    return values


class Whole:
    """A game, or a value that the next one stands in for."""

    def __init__(self, saved):
        self.saved, self.values = saved, variants(saved)
        self.facts_in = cache(lambda text: self.facts(saved.load(text)))

    def facts(self, value):
        return [] if value is None or (self.saved.in_progress and not self.saved.game_in(value)) else [value]

    def changed(self, _value, rng, _used):
        return rng.choice(self.values)

    def overruled(self, _new, present):
        """What a save may displace without having seen it."""
        return [] if self.saved.in_progress else present

    def covers(self, fact, other):
        """A better record stands for a worse one."""
        return fact == other or (self.saved.merge and fact == self.saved.merge(fact, other))


class Fields(Whole):
    def facts(self, value):
        default = vars(self.saved.hint())
        return [item for item in vars(value).items() if item not in default.items()] if value else []

    def changed(self, value, rng, _used):
        name, new = rng.choice([*vars(rng.choice(self.values)).items()])
        return replace(value or self.saved.hint(), **{name: new})

    def overruled(self, new, present):
        return [fact for fact in present if fact[0] in dict(new)]


class Items(Whole):
    def __init__(self, saved):
        super().__init__(saved)
        self.kind, self.items = type(self.values[0]), []
        for item in (item for value in self.values for item in self.facts(value)):
            with suppress(ValueError):  # only items that are not two states of one thing
                joined = self.facts(saved.merge(self.kind(self.items), self.kind([item])))
                if item not in self.items and all(each in joined for each in (*self.items, item)):
                    self.items.append(item)

    def facts(self, value):
        return list(value.items() if isinstance(value, Mapping) else value or ())

    def changed(self, value, rng, used):
        items, fresh = self.facts(value), [item for item in self.items if item not in used]
        if items and (not fresh or rng.random() < 0.35):
            items.remove(rng.choice(items))
        elif fresh:
            items.append(rng.choice(fresh))
            used.append(items[-1])
        return self.kind(items) or None

    def overruled(self, _new, _present):
        return []

    def covers(self, fact, other):
        return fact == other


class Browser:
    def __init__(self, shape, seed):
        self.shape, self.saved, self.rng = shape, shape.saved, Random(seed)
        self.disk = Cramped()
        self.tabs, self.seen = [Storage(self.disk), Storage(self.disk)], [None, None]
        self.promised, self.removed, self.used = [], [], []

    def on_disk(self):
        return [
            fact for text in Storage(self.disk).everything().values() for fact in self.shape.facts_in(text)
        ]

    def present(self):
        """What a new tab would show."""
        return self.shape.facts(Storage(dict(self.disk)).load(self.saved))

    def release(self, facts):
        self.promised = [
            old for old in self.promised if not any(self.shape.covers(new, old) for new in facts)
        ]

    def look(self, tab):
        self.seen[tab] = self.tabs[tab].load(self.saved)

    def save(self, tab):
        """From what the tab last saw, however long ago."""
        value = self.shape.changed(self.seen[tab], self.rng, self.used)
        old, new = self.shape.facts(self.seen[tab]), self.shape.facts(value)
        added, removed = [fact for fact in new if fact not in old], [fact for fact in old if fact not in new]
        self.release(removed + self.shape.overruled(added + removed, self.present()))
        self.seen[tab] = value
        if self.tabs[tab].save(self.saved, value):
            self.promised += added
            self.removed += removed

    def reload(self, tab):
        self.tabs[tab] = Storage(self.disk)
        self.look(tab)

    def fill_or_free(self, _tab):
        self.disk.full = not self.disk.full

    def retry(self, tab):
        self.tabs[tab].retry()

    def import_a_file(self, tab):
        value = self.shape.changed(None, self.rng, self.used)
        if value is None or self.saved.follow:  # what follows a list is changed on the way in
            return
        key, here, stored = self.saved.key, self.tabs[tab].everything(), dict(self.disk)
        merge = merging.merge(here, backup.read(backup.write({key: self.saved.dump(value)}).encode()))
        if self.tabs[tab].replace_everything(merge.saves) and key in merge.taken:
            if merge.replaced or merge.games_lost:  # the question named it
                for text in {here[key], stored.get(key, here[key])}:
                    self.release(self.shape.facts_in(text))
            self.promised += self.shape.facts(value)

    def open_an_older_release(self, _tab):
        """It sets aside what it finds, and stores something of its own."""
        value = self.shape.changed(None, self.rng, self.used)
        if not self.disk.full:
            if text := self.disk.pop(self.saved.key, None):
                set_aside(self.disk, self.saved.key, text)
            if value is not None and self.rng.random() < 0.8:
                self.disk[self.saved.key] = self.saved.dump(value)
                self.promised += self.shape.facts(value)


def shape_of(saved):
    is_collection = isinstance(saved.load(sample(saved)), tuple | frozenset | Mapping)
    return (Fields if saved.combine else Items if is_collection and saved.merge else Whole)(saved)


TURNS = {
    Browser.save: 6,
    Browser.look: 3,
    Browser.fill_or_free: 2,
    Browser.retry: 2,
    Browser.reload: 1,
    Browser.import_a_file: 1,
    Browser.open_an_older_release: 1,
}


@pytest.mark.parametrize("saved", all_formats().values(), ids=all_formats())
def test_whatever_was_called_saved_is_still_there(saved):
    shape, checked = shape_of(saved), 0
    for seed in range(SEEDS if len(sample(saved)) < LONG else SEEDS // 9):
        browser, story = Browser(shape, seed), []
        for turn in browser.rng.choices(list(TURNS), TURNS.values(), k=STEPS):
            tab = browser.rng.randrange(2)
            story.append((turn.__name__, tab))
            turn(browser, tab)
            on_disk = browser.on_disk() if browser.promised else []
            for fact in browser.promised:
                assert any(shape.covers(each, fact) for each in on_disk), (seed, story)
                checked += 1
        if isinstance(shape, Items):
            present = browser.present()
            assert all(fact in present for fact in browser.promised), (seed, story)
            assert not any(fact in present for fact in browser.removed), (seed, story)
    assert checked
