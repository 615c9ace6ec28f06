"""Reads and plays «Лжец» on a made-up device."""

import pytest

from bots.liars_dice.player import MASTER_FILE
from engine.room.authority import Authority
from tests.support.device import Device, text_of, walk
from tests.support.dice import liar_at
from ui.games.liars_dice.record import RECORD
from ui.games.liars_dice.saves import PERSON, SOLO
from ui.play import catalogue

MOVES = ("challenge", "bid", "proceed")


def at(*cups, **moment):
    """Once the cups have stopped shaking."""
    device = Device("/liar/play", liar_at(*cups, **moment))
    device.wait(1)
    return device


def saved(device, kept=SOLO):
    return Authority.load(catalogue.rules, kept.load(device.saves[kept.key]))


def seen(device):
    return saved(device).view(PERSON).by(PERSON)


def record(device):
    return RECORD.load(device.storage[RECORD.key])


def text(device, name):
    return " ".join(text_of(device.with_class(name)[0]).split())


def enabled(device, action):
    return any(
        node.attributes.get("data-action") == action and node.attributes.get("aria-disabled") != "true"
        for node, _ in walk(device.page)
    )


def tap(device, action):
    node, scope = next(each for each in device.in_reach() if each[0].attributes.get("data-action") == action)
    device.app.send(scope, node.handlers["click"])


def without_master(storage):
    device = Device("/", storage)
    device.missing.add(MASTER_FILE)
    device.go("/liar/play")
    return device


def play_out(device):
    """Challenge whenever possible, and yield after every step until the result shows."""
    for _ in range(2000):
        yield
        if device.with_class("result-page"):
            return
        action = next((name for name in MOVES if enabled(device, name)), None)
        if action is None and device.with_class("due"):
            tap(device, "peek")
        elif action is None:
            device.wait(1.3)
        else:
            tap(device, action)
            device.wait(0)
    pytest.fail("the match does not end")


def hand_on_show(device):
    hands = device.with_class("liar-hand")
    return tuple(int(die.children[0].attributes["data-face"]) for die in hands[0].children) if hands else None
