"""Every phase of «Угадай слова»: on one device, at a table and on a TV."""

from tests.support import explain as play
from tests.support.device import Device


def pages():
    yield "rules", Device("/explain/rules")
    yield "lobby", play.lobby(4, way="hat")
    device = play.phone(12, teams=6)
    yield "ready", device
    play.tap(device, "begin")
    yield "count", device
    for mark in (True, False, *[True] * 12):
        device.wait(3.5)
        play.swipe(device, mark)
    yield "word", device
    play.tap(device, "pause")
    yield "paused", device
    play.begin(device).wait(60)
    yield "last word", device
    play.tap(device, "got-other")
    yield "review", device
    yield "crowd", play.phone(20, form="each")
    yield from _hat()
    yield from _bot()
    yield from _table()


def _hat():
    device = play.phone(2, way="hat", slips=3)
    yield "hat covered", device
    play.tap(device, "peek")
    yield "hat writing", device
    play.write(device, "достопримечательность", "Баба-яга в ступе с метлой")
    play.write(device)
    for round in range(3):
        play.begin(device)
        for _ in range(6):
            if len(play.word(device)) > 20 and not round:
                yield f"long word {len(play.word(device))}", device
            device.wait(1.5)
            play.swipe(device)
        yield f"hat emptied {round}", device


def _bot():
    device = play.begin(play.phone(1))
    device.wait(9)
    yield "bot hints", device
    play.tap(device, "reveal")
    yield "bot word", device


def _table():
    party = play.table(way="gestures", target=30, seconds=30)
    watched = {"guest": party.devices[1], "tv": party.devices[-1]}
    first = play.begin(play.explainer(party))
    for mark in (True, False, *[True] * 10):
        play.swipe(first, mark)
    party.wait(1)
    yield from ((f"{role} running", device) for role, device in watched.items())
    for device in party.devices[:4]:
        device.act("camera")
    yield from ((f"{role} filmed", device) for role, device in watched.items())
    party.wait(30)
    play.tap(first, "got")
    party.wait(1)
    yield from ((f"{role} review", device) for role, device in watched.items())
    play.play_turn(play.explainer(party))
    yield from ((f"{role} result", device) for role, device in watched.items())
