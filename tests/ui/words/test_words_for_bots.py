import pytest

from tests.support import tour


@pytest.mark.parametrize("game", ["codenames", "partners", "one_hint"])
def test_one_tap_starts_an_english_host_with_bots_on_words_that_they_know(game):
    host, _tv = tour.seated(game, "en", 1)
    assert "English" in host.text
    host.press("Fill up with bots and start")
    assert host.seat.standing.phase == "playing"
    assert "the words are now Russian" in host.text
