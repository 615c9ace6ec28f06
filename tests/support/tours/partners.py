"""«Напарники» in every phase: on one device, with the bot, at a table and on a TV."""

from engine.partners.missions import MISSIONS
from tests.support.device import Device
from tests.support.partners import at_a_table, climbed, colours, open_card, pair, run_out, tap, win
from tests.support.table_device import wait


def pages():
    yield "lobby", Device("/partners")
    device = pair(names=("Александра", "Алексей"))
    yield "covered", device
    device.press("Ключ Александра")
    yield "uncovered", device
    device.press("Ключи на телефоны")
    device.press("Ключ: Алексей")
    yield "code", device

    device = pair()
    key, _ = run_out(device)
    yield "overtime", device
    tap(device, key.index("assassin"))
    device.press("Открывает Боря")
    yield "result", device
    device.press("Новая игра")
    device.press("Итог прошлой партии")
    yield "last result", device

    device = Device("/partners", climbed(len(MISSIONS) - 2))
    device.press("Миссии")
    yield "ladder", device
    device = pair("Миссии", storage=climbed(len(MISSIONS) - 1))
    yield "mission", device
    device = pair("Миссии")
    win(device)
    yield "mission won", device

    seats = dict(zip(("host", "guest", "tv"), at_a_table(), strict=True))
    key = colours(seats["host"])
    yield from ((f"clue {name}", each) for name, each in seats.items())
    seats["host"].type("Подсказка", "достопримечательность")
    seats["host"].press("Дать подсказку")
    for phase, kind in (("guess", "agent"), ("result", "assassin")):
        wait([*seats.values()], 1)
        open_card(seats["guest"], key.index(kind))
        wait([*seats.values()], 1)
        yield from ((f"{phase} {name}", each) for name, each in seats.items())
