import pytest

from base.errors import Refused
from base.game import HOST
from engine.codenames.actions import SwapWord
from engine.codenames.cards import Colour, Team
from engine.codenames.options import Options, Style
from engine.room.actions import Deal, Sit
from tests.support.codenames import WORDS, Table
from tests.support.room import Room


def captains(table):
    return [table.game.captain(team).id for team in Team]


def test_a_board_of_repeated_words_is_refused():
    with pytest.raises(Refused, match="bad_words"):
        Table.playing(words=(*WORDS[:24], "ЕЛКА"))


def test_ten_play_and_further_people_watch():
    assert len(Room("codenames", a=6, b=6).start().standing.seats) == 10


def test_four_against_two_starts_as_chosen():
    assert [len(Table.playing("ro2", "ro3").game.members(team)) for team in Team] == [4, 2]


@pytest.mark.parametrize(("people", "bots"), [(["ro"], 3), (["rc", "ro"], 2), (["rc", "ro", "ro2", "bc"], 1)])
def test_bots_make_up_just_the_numbers_in_the_chosen_style_and_take_nobodys_role(people, bots):
    game = Table(*people, options=Options(style=Style.BOLD)).game
    assert [each.bot for each in game.players if each.bot] == [Style.BOLD] * bots
    assert [game.player(who).captain for who in people] == [who[1] == "c" for who in people]


def test_a_team_with_no_captain_gets_whoever_chose_it_first():
    room = Room("codenames", a=1, b=1, c=1, d=1)
    for who, team in (("d", 0), ("c", 1), ("b", 0), ("a", 1)):
        room.do(who, Sit(who, team))
    assert room.start().standing.secrets.keys() == {"d", "c"}


def test_a_rematch_keeps_the_teams_and_passes_the_captaincy_round_each():
    table, led = Table.playing("ro2"), []
    for _ in range(3):
        table.clue()
        table.open(Colour.ASSASSIN)
        led.append(captains(table.start()))
    assert led == [["ro", "bo"], ["ro2", "bc"], ["rc", "bo"]]


def test_a_word_may_be_swapped_before_the_first_clue_and_the_key_is_dealt_again():
    table = Table.playing()
    key = [card.colour for card in table.game.cards]
    table.do(HOST, SwapWord(3))
    table.do(HOST, Deal(("облако",)))
    assert table.game.words == (*WORDS[:3], "облако", *WORDS[4:])
    assert [card.colour for card in table.game.cards] != key
    table.clue()
    assert table.refusal(HOST, SwapWord(3)) == "not_now"


@pytest.mark.parametrize("dealt", [(), ("кот",)])
def test_a_swap_with_no_new_word_leaves_the_board_as_it_is(dealt):
    table = Table.playing()
    before = table.game
    table.do(HOST, SwapWord(3))
    table.do(HOST, Deal(dealt))
    assert table.game == before


def test_a_clue_calls_off_a_swap_whose_word_has_not_come():
    table = Table.playing()
    table.do(HOST, SwapWord(3))
    table.clue()
    assert table.refusal(HOST, Deal(("облако",))) == "stale"
