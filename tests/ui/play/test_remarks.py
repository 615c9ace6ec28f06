"""The cast, and what it says in the word games."""

from itertools import pairwise

import pytest

from base.game import PUBLIC, bot_id
from engine.codenames.cards import Colour
from tests.support.codenames import open_card, started, stored, word_of
from tests.support.device import text_of
from tests.support.room import WORD_GAMES, Room
from ui.play import catalogue, characters
from ui.play.manners import MANNERS
from ui.play.remarks import Event, of_a_clue

WITH_BOTS = [name for name in WORD_GAMES if catalogue.game(name).events]
FOX, OWL = bot_id(1), bot_id(2)


def test_no_game_seats_more_bots_than_there_are_characters():
    seats = [catalogue.rules(name).seats(catalogue.rules(name).options.hint(), 1) for name in catalogue.NAMES]
    most = max(each.most - 1 for each in seats if each.bots == "always")
    assert most <= len({each.name for each in characters.CHARACTERS}) == len(MANNERS)


def test_every_character_has_lines_of_its_own_for_every_occasion():
    lines = [each[occasion] for each in MANNERS for occasion in ("hit", "miss", "win")]
    assert {len(each) for each in lines} <= {3, 5}
    said = [phrase for each in lines for line in each for phrase in line]
    assert len(said) == len(set(said))


@pytest.mark.parametrize(
    ("giver", "guesses", "events"),
    [
        (FOX, [("a", True)], []),
        (FOX, [("a", True)] * 3, [Event(FOX, "hit")]),
        (FOX, [("a", False)], [Event(FOX, "miss")]),
        ("a", [(OWL, True)] * 2, [Event(OWL, "hit")]),
        (FOX, [(OWL, True), (OWL, True), (OWL, False)], [Event(FOX, "hit"), Event(OWL, "miss")]),
        ("a", [("b", True), ("b", True), ("b", False)], []),
    ],
)
def test_who_speaks_after_a_clue_for_two(giver, guesses, events):
    assert of_a_clue(giver, 2, guesses) == events


@pytest.mark.parametrize("name", WITH_BOTS)
def test_what_bots_remark_on_is_public(name):
    events, seen = catalogue.game(name).events, set()
    for seed in range(2):
        room = Room(name, seed=seed, a=1, tv=0).start()
        while room.phase == "playing":
            room.step()
            public = events(room.view(PUBLIC))
            assert all(events(room.view(who)) == public for who in room.standing.secrets)
            seen |= set(public)
    assert seen
    assert {event.who for event in seen} <= room.standing.bots


def test_a_bot_never_says_one_line_twice_running_and_a_winner_has_the_last_word():
    device, said = started("/solo"), {}
    while not stored(device).is_over:
        if device.can_press("Закончить ход"):
            open_card(device, word_of(stored(device), Colour.NEUTRAL))
        else:
            device.wait(0.5)
        said |= {node.key: text_of(node) for node in device.with_class("remark")}
    assert len(said) > 3
    assert all(one != other for one, other in pairwise(said.values()))
    last = [*said.values()][-1]
    assert any(last.endswith(line.ru) for each in MANNERS for line in each["win"])
    assert last in device.reload().text
