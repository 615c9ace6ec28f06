"""Every phase of «Семь-восемь-девять»: on one device, at a table and on a TV."""

from tests.support.device import Device
from tests.support.dice import NAMES, seven_at, table_of
from tests.support.liar_device import tap
from tests.support.table_device import wait


def pages():
    for route in ("/789", "/789/rules", "/789/tasks"):
        yield route, Device(route)
    yield "playing", Device("/789/play", seven_at(NAMES, *[7] * 11, 8, rounds=30))
    device = Device("/789/play", seven_at(NAMES, *[7] * 4, 8, 9, rounds=1))
    tap(device, "reveal-task")
    yield "result", device
    devices = table_of("seven_eight_nine", *["Раунды: меньше"] * 9)
    watched = {"guest": devices[1], "tv": devices[-1]}
    for phase, rollers in (("playing", devices[:1]), ("result", devices[1:-1])):
        for device in rollers:
            tap(device, "roll")
            wait(devices, 1.5)
        wait(devices, 3)
        yield from ((f"{role} {phase}", device) for role, device in watched.items())
