"""No screen's values lead to a game's secret state. import-linter sees to the imports."""

import gc
from types import FunctionType, ModuleType

from engine.codenames.view import View
from engine.room.authority import Authority
from tests.support.device import Device
from tests.support.network import Network
from tests.support.table_device import create, join, wait


def reachable(root):
    seen, waiting = {}, [root]
    while waiting:
        value = waiting.pop()
        if id(value) not in seen and not isinstance(value, type | ModuleType):
            seen[id(value)] = value
            is_function = isinstance(value, FunctionType)  # its globals are a module's
            waiting += [value.__closure__, value.__defaults__] if is_function else gc.get_referents(value)
    return seen.values()


def secrets_in(root):
    return [
        value
        for value in reachable(root)
        if isinstance(value, Authority) or (isinstance(value, View) and value.has_key)
    ]


def test_nothing_that_the_hosts_screen_holds_leads_to_the_key():
    network = Network()
    host = create(network)
    devices = [*(join(host, name) for name in ("Боря", "Вера", "Гоша")), host]
    network.start_game(*(device.seat for device in devices))
    wait(devices, 1)
    assert secrets_in(host.seat.peer), "the search can find it"
    assert secrets_in(host.app._front.model) == []
    assert all(card.colour is None for card in host.app._front.model.shell.scene.view.cards)


def test_on_one_device_the_games_screen_is_given_views_alone():
    device = Device("/solo")
    device.press("Играть")
    runner = device.app._front.model
    assert secrets_in(runner)
    assert secrets_in([runner.scene, runner.shell.board]) == []
