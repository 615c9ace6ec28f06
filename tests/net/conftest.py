import pytest

from tests.support.network import Network


@pytest.fixture
def network():
    return Network()
