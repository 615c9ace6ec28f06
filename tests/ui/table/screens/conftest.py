import pytest

from engine.codenames.options import Timers
from tests.support.network import Network
from tests.support.table_device import create, join


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def host(network):
    return create(network)


@pytest.fixture
def playing(network, host):
    """The host and Боря are the captains."""
    devices = [host, *(join(host, name) for name in ("Боря", "Вера", "Гоша"))]
    network.start_game(*(device.seat for device in devices), timers=Timers(clue=60))
    return devices
