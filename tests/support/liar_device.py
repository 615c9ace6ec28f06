"""Reads and plays «Лжец» on a made-up device."""

import pytest

from tests.support.device import Device, text_of, walk
from tests.support.dice import liar_at
from ui.games.liars_dice import master_file
from ui.games.liars_dice.record import RECORD
from ui.games.liars_dice.saves import SITTING


def at(*cups, **moment):
    return Device("/liar/play", liar_at(*cups, **moment))


def seen(device):
    return SITTING.load(device.storage[SITTING.key]).seen


def record(device):
    return RECORD.load(device.storage[RECORD.key])


def text(device, name):
    return " ".join(text_of(device.with_class(name)[0]).split())


def enabled(device, action):
    return any(
        node.attributes.get("data-action") == action and node.attributes.get("aria-disabled") != "true"
        for node, _ in walk(device.page)
    )


def without_master(storage):
    device = Device("/", storage)
    device.missing.add(master_file.FETCH.path)
    device.go("/liar/play")
    return device


def play_out(device):
    """Challenge whenever possible, and yield after every step until the result shows."""
    for _ in range(2000):
        yield
        if device.with_class("dice-result"):
            return
        action = next((name for name in ("challenge", "bid", "proceed") if enabled(device, name)), None)
        if action is None:
            device.wait(1.3)
        else:
            node = next(node for node, _ in walk(device.page) if node.attributes.get("data-action") == action)
            device.press(text_of(node))
    pytest.fail("the match does not end")
