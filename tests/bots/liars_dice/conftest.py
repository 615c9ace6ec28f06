from pathlib import Path

import pytest

from bots.liars_dice import Master


@pytest.fixture(scope="session")
def data():
    return (Path(__file__).parents[3] / "assets" / "bots" / "liars_dice.bin").read_bytes()


@pytest.fixture(scope="session")
def master(data):
    return Master(data)
