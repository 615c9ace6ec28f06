"""Who gets which seat at a start or a rematch, and what stays with a device."""

from collections import Counter

import pytest

from engine.codenames.actions import Abandon, FillWithBots, Place, Rematch, Sit, Start, SwapWord
from engine.codenames.cards import Team
from engine.codenames.players import Role, captain, find, members
from engine.codenames.view import Permit
from tests.support.codenames import WORDS, Table

RED, BLUE = Team


def captains(table):
    return [captain(table.room.players, team).id for team in Team]


def test_when_nobody_picks_a_seat_anyone_may_be_captain():
    led = Counter()
    for seed in range(40):
        table = Table(*"abcd", seed=seed)
        table.do("a", Start(WORDS))
        led.update(captains(table))
    assert all(10 <= led[who] <= 30 for who in "abcd")


def test_a_team_with_no_captain_gets_whoever_chose_it_first():
    table = Table(*"abcde")
    for who in "db":
        table.do(who, Sit(RED))
    table.do("a", Start(WORDS))
    assert captains(table)[0] == "d"


def test_someone_who_is_away_at_the_start_is_not_counted_and_watches():
    table = Table(*"abcde")
    table.do("e", Sit(RED, captain=True))
    table.away.add("e")
    table.gather()
    table.do("a", Start(WORDS))
    assert (find(table.room.players, "e").role, find(table.room.players, "e").team) == (Role.SPECTATOR, None)
    assert [len(members(table.room.players, team)) for team in Team] == [2, 2]


def test_a_team_whose_second_member_is_away_cannot_start():
    table = Table(*"abcde")
    for who, team in zip("abcde", (RED, RED, RED, BLUE, BLUE), strict=True):
        table.do(who, Sit(team))
    table.away.add("e")
    table.gather()
    assert table.refusal("a", Start(WORDS)) == "team_too_small"


@pytest.mark.parametrize(("who", "seats"), [("bc", ()), ("bo", (Sit(BLUE),))])
def test_leaving_and_coming_back_changes_neither_team_nor_what_was_seen(who, seats):
    table = Table.playing("b2", "b3")
    table.people.remove(who)
    table.gather()
    table.arrive(who)
    assert table.view(who).seats == seats


def test_a_rematch_keeps_the_teams_and_passes_the_captaincy_round_each():
    table, led = Table.playing("r2"), []
    for _ in range(3):
        table.do("rc", Abandon())
        table.do("rc", Rematch(WORDS))
        led.append(captains(table))
        assert all(player.team.value[0] == player.id[0] for player in table.room.players)
    assert led == [["ro", "bo"], ["r2", "bc"], ["rc", "bo"]]


def test_a_rematch_is_only_for_a_finished_game_and_its_host():
    table = Table.playing()
    assert table.refusal("rc", Rematch(WORDS)) == "not_now"
    table.do("rc", Abandon())
    assert table.refusal("bc", Rematch(WORDS)) == "not_host"


def test_a_word_may_be_swapped_before_the_first_clue_and_the_key_is_dealt_again():
    table = Table.playing()
    before = table.room.game.deal
    assert table.refusal("rc", SwapWord(0, WORDS[1])) == "bad_words"
    table.do("rc", SwapWord(0, "якорь"))
    assert table.room.game.deal.words == ("якорь", *WORDS[1:])
    assert table.room.game.deal.key != before.key
    table.clue()
    assert Permit.SWAP_WORD not in table.view("rc").may


def test_the_host_may_give_a_captains_seat_away_and_its_holder_stays_in_the_team():
    table = Table(*"abc")
    table.do("b", Sit(RED, captain=True))
    assert table.refusal("c", Place("c", Sit(RED, captain=True))) == "not_host"
    table.do("a", Place("c", Sit(RED, captain=True)))
    assert {player.id: player.role for player in members(table.room.players, RED)} == {
        "b": Role.OPERATIVE,
        "c": Role.CAPTAIN,
    }


@pytest.mark.parametrize(("reds", "bots"), [("", 1), ("abc", 2)])
def test_bots_make_up_just_the_numbers_that_a_game_needs(reds, bots):
    table = Table(*"abc")
    for who in reds:
        table.do(who, Sit(RED))
    table.do("a", FillWithBots())
    table.do("a", Start(WORDS))
    assert sum(bool(player.bot) for player in table.room.players) == bots
