"""Every phase of «Испорченный телефон»: on one device, at a table and on a TV."""

from tests.support import telephone as play
from tests.support.device import Device
from tests.support.explain import tap

LONG = "Достопримечательность, на которую забрался очень задумчивый бегемот с зонтиком и поёт серенаду луне"


def pages():
    yield "rules", Device("/telephone/rules")
    device = play.phone(12, seconds=60, steps=3)
    yield "covered", device
    for name, phrase in (("phrase", LONG), ("sheet", ""), ("describing", play.PHRASE)):
        tap(device, "peek")
        yield f"blank {name}", device
        play.fill(device, phrase)
        yield name, device
        play.done(device)
    yield "ready", device
    for number in range(4):
        tap(device, "turn-page")
        yield f"page {number}", device
    yield from _table()


def _table():
    party = play.table(4, seconds=90)
    host = party.devices[0]

    def watched(name):
        return [(f"guest {name}", party.devices[1]), (f"tv {name}", party.devices[-1])]

    play.step(party)
    play.fill(party.devices[1])
    play.make(host)
    party.wait(1)
    yield from [*watched("drawing"), ("waiting", host)]
    for _ in range(3):
        play.step(party, LONG)
    for number in range(4):
        host.act("turn-page")
        party.devices[(number + 1) % 4].act("heart")
        if number == 1:
            host.act("heart")
        yield from watched(f"page {number}")
    for _ in range(13):
        host.act("turn-page")
    yield from watched("result")
