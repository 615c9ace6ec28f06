import pytest

from tests.support.network import Network
from tests.support.social_device import Party


@pytest.fixture
def party():
    return Party(Network())


@pytest.fixture
def pair(party):
    host = party.host()
    return host, party.guest(host, "Боря")


@pytest.fixture
def four(party, pair):
    return [*pair, party.guest(pair[0], "Вера"), party.guest(pair[0], "Гоша")]
