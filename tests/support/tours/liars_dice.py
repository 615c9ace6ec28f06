"""Every phase of «Лжец»: alone, on one phone, at a table and on a TV."""

from engine.room.actions import Watch
from net.wire.messages import Leave
from tests.support.device import Device
from tests.support.dice import NAMES, liar_at, table_of
from tests.support.liar_device import at, enabled, play_out, tap
from tests.support.table_device import wait


def pages():
    yield "lobby", Device("/liar")
    device = Device(
        "/liar/play",
        liar_at("44444", "11111", "44444", "12356", opener=3, bids=[(18, 4)], party=True, coach=True),
    )
    for name, presses in (("advice", ["Подглядеть", "Совет"]), ("showdown", ["Обвинить"])):
        for press in presses:
            device.press(press)
        yield name, device
    device = at("4", "11111", "44", opener=2, bids=[(5, 4)])
    device.press("Обвинить")
    yield "out", device
    list(play_out(device))
    yield "result", device
    device.press("Разбор партии")
    yield "review", device
    for page in ("learn", "record", "review", "rules"):
        device.go(f"/liar/{page}")
        yield f"page {page}", device
    yield from _on_one_phone()
    yield from _at_a_table()


def _on_one_phone():
    device = Device("/liars")
    for press in (*["Добавить игрока"] * 4, "На задания", "Вечеринковый подсчёт"):
        device.press(press)
    for number, name in enumerate(NAMES, 1):
        device.type(f"Игрок {number}", name)
    yield "phone lobby", device
    tap(device, "start")
    device.wait(1)
    yield "phone cover", device
    tap(device, "peek")
    for _ in range(20):
        device.press("Количество: больше")
    yield "phone cup", device
    for action in ("bid", "peek", "challenge"):
        tap(device, action)
    yield "phone showdown", device
    list(play_out(device))
    tap(device, "reveal-task")
    yield "phone result", device


def _at_a_table():
    devices = table_of("liars_dice")
    watched = {"guest": devices[1], "tv": devices[-1]}
    for action in ("bid", "challenge"):
        tap(next(device for device in devices if enabled(device, action)), action)
        wait(devices, 1)
        yield from ((f"{role} after a {action}", device) for role, device in watched.items())
    for device in devices[2:-1]:
        device.seat.obey(Leave())
    devices[0].seat.play(Watch(devices[0].seat.id))
    wait(devices[:2] + devices[-1:], 15)
    yield from ((f"{role} result", device) for role, device in watched.items())
