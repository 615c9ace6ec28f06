"""What holds for both dice games."""

import re

import pytest

from tests.support.device import ROOT, Device

DRINKING = (
    r"\b(вып[еи]|пей|пьё|пьян|алкогол|пив[оа]|вин[оа]\b|водк|рюмк|глот[ок]|тост|drink|drunk|beer|wine|sip)"
)


@pytest.mark.parametrize("game", ["games/liars_dice", "games/seven_eight_nine", "play/tasks"])
def test_no_text_mentions_drinking(game):
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "py/ui" / game).glob("*.py")]
    assert sources
    assert re.findall(DRINKING, "\n".join(sources), re.IGNORECASE) == []


@pytest.mark.parametrize(("lid", "table"), [("Лжец", "liar-table"), ("Семь-восемь-девять", "seven-table")])
def test_a_game_starts_in_two_taps_from_the_home_screen(lid, table):
    device = Device("/")
    device.press(lid)
    device.press("Играть")
    assert device.with_class(table)


@pytest.mark.parametrize(("route", "key"), [("/liar/play", "liar-match"), ("/789/play", "789-game")])
def test_an_unreadable_game_is_set_aside_with_a_message_and_a_new_one_starts(route, key):
    device = Device(route, {key: "{"})
    assert "не удалось прочитать" in device.text
    assert "{" in device.storage.values()
    assert device.with_class("dice-game")


@pytest.mark.parametrize("game", ["/liar", "/789"])
def test_an_unknown_path_opens_the_set_up(game):
    assert Device(f"{game}/nowhere").can_press("Играть")
