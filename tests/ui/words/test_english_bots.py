"""An English player gets English cards, and bots that play with them, in every word game."""

import re

import pytest

from engine.words.choice import WordChoice
from tests.support.explain import can, tap
from tests.support.network import Network
from tests.support.room import WORD_GAMES
from tests.support.table_device import TableDevice
from ui.core.preferences import PREFERENCES, Preferences
from ui.play import bots, catalogue
from ui.play.contract import BotAct
from ui.play.memory import SETTINGS, Settings
from ui.words.packs import ENGLISH

WAYS = [
    way.route
    for name in WORD_GAMES
    for way in catalogue.box(name).ways
    if catalogue.game(name).bot and 1 in way.people
]
CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


@pytest.fixture
def moves(monkeypatch):
    """Every one that a bot has decided on."""
    moves, update = [], bots.update

    def noting(*given):
        driver, effects = update(*given)
        moves.extend(each.action for each in effects if isinstance(each, BotAct))
        return driver, effects

    monkeypatch.setattr(bots, "update", noting)
    return moves


@pytest.mark.parametrize("packs", [None, {ENGLISH, "ru/general"}], ids=["usual", "mixed"])
@pytest.mark.parametrize("route", [*WAYS, "/table/codenames"])
def test_alone_with_bots(route, packs, moves):
    storage = {PREFERENCES.key: PREFERENCES.dump(Preferences("en", "Ann"))}
    if packs:
        storage[SETTINGS.key] = SETTINGS.dump(Settings(WordChoice(frozenset(packs))))
    device = TableDevice(Network(), route, storage)
    if route.startswith("/table"):  # both teams are short
        form, scope = next(found for found in device.in_reach() if found[0].tag == "form")
        device.app.send(scope, form.handlers["submit"])
        device.wait(2)
    tap(device, "start" if can(device, "start") else "fill-and-start")
    for _ in range(10):
        if re.search(r"'\w{3,}'", repr(moves)):
            break
        if can(device, "begin"):
            tap(device, "begin")
        elif can(device, "clue"):
            device.type("Clue", "animal")
            device.press("Give the clue")
        device.wait(6)
    said = repr(moves)
    assert re.search(r"'[a-zA-Z]{3,}'", said), "a bot has given a clue or a hint"
    assert not CYRILLIC.search(f"{said} {device.text}")
