"""A dice game at a chosen moment. Its saves are in version 1, which says it in fewer words."""

from base.codec import write_json
from bots.liars_dice import Level
from tests.support.network import Network
from tests.support.table_device import TableDevice, create, join, wait
from ui.games.liars_dice import saves as liar
from ui.games.seven_eight_nine import saves as seven
from ui.play.tasks.saves import TASKS

NAMES = ("Мама", "Александра", "Дед Валера", "Константин", "Ия", "Святополк-Мирская")


def liar_at(*cups, opener=0, bids=(), party=False, level=Level.MEDIUM, coach=False):
    """`liar_at("145", "22", opener=1, bids=[(2, 2)])`: the person holds the first cup."""
    said = [{"quantity": quantity, "face": face} for quantity, face in bids]
    phase = {"type": "Bidding", "cups": [[*map(int, cup)] for cup in cups], "opener": opener, "bids": said}
    data = {"level": level.value, "match": {"party": party, "phase": phase}}
    return {
        liar.SOLO.key: write_json({"version": 1, "data": data}),
        liar.SET_UP.key: liar.SET_UP.dump(liar.SetUp(coach=coach)),
    }


def seven_at(names, *sums, rounds=10, tasks=()):
    rolls = [(total // 2, total - total // 2) for total in sums]
    data = {"names": names, "game": {"players": len(names), "rounds": rounds, "rolls": rolls}, "dealt": []}
    text = write_json({"version": 1, "data": data})
    return {seven.GAME.key: text, TASKS.key: TASKS.dump(tuple(tasks))}


def table_of(game, *presses, names=NAMES):
    """The host, the guests and a TV, once the host has pressed these and started."""
    host = create(Network(), names[0], route=f"/table/{game}")
    devices = [host, *(join(host, name) for name in names[1:]), TableDevice(host.network, f"{host.route}/tv")]
    wait(devices, 2)
    for press in presses:
        host.press(press)
        wait(devices, 0.5)
    host.press("Играть" if host.can_press("Играть") else "Добрать ботами")
    wait(devices, 2)
    return devices
