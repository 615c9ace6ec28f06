"""A rematch of a word game, when the host has yet to fetch the words."""

import pytest

from engine.words import packs
from engine.words.choice import WordChoice
from tests.support.evening import in_game, is_over, lobby, play
from tests.support.room import WORD_GAMES
from tests.support.table_device import wait


@pytest.mark.parametrize("game", WORD_GAMES)
def test_a_rematch_that_waits_for_its_words_says_so(game):
    devices = lobby(game)
    play(devices, in_game)
    play(devices, is_over)
    host = devices[0]
    host.go("/")
    host.hanging.update(map(packs.path, WordChoice().packs))
    host.go(devices[1].route)
    wait(devices, 5)
    host.press("Реванш")
    assert "Загружаем слова…" in host.text
