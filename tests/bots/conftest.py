from pathlib import Path

import pytest

from bots.words import Lexicon

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def lexicon_bytes():
    return (ROOT / "assets/bots/lexicon_ru.bin").read_bytes()


@pytest.fixture(scope="session")
def lexicon(lexicon_bytes):
    return Lexicon(lexicon_bytes)
