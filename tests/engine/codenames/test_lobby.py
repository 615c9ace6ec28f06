import pytest

from engine.codenames.actions import (
    AddBot,
    ChooseWords,
    ConfirmAge,
    NewGame,
    Relieve,
    Shuffle,
    Sit,
    Start,
    Undecide,
    Watch,
)
from engine.codenames.cards import Team
from engine.codenames.players import Role, Style, captain, members
from engine.codenames.settings import ADULT_PACK, Timers, WordChoice
from engine.codenames.view import AgeGate, Lobby, Playing
from tests.support.codenames import WORDS, Table

RED, BLUE = Team
START = Start(WORDS)
ADULT = ChooseWords(WordChoice(frozenset({ADULT_PACK})))


def lobby(red, blue, undecided=0, seed=0):
    table = Table(*(f"p{n}" for n in range(red + blue + undecided)), seed=seed)
    for who, team in zip(table.people, [RED] * red + [BLUE] * blue, strict=False):
        table.do(who, Sit(team))
    return table


def sizes(table):
    return [len(members(table.room.players, team)) for team in Team]


def test_everyone_picks_a_team_and_a_role_or_nothing():
    table = Table("a")
    table.do("a", Sit(BLUE, captain=True))
    assert (table.player("a").team, table.player("a").role) == (BLUE, Role.CAPTAIN)
    table.do("a", Undecide())
    assert (table.player("a").team, table.player("a").role) == (None, Role.UNDECIDED)


def test_the_first_request_for_a_captains_seat_gets_it():
    table = Table("a", "b")
    table.do("b", Sit(RED, captain=True))
    assert table.refusal("a", Sit(RED, captain=True)) == "captain_taken"


def test_only_the_host_starts_the_game():
    assert lobby(2, 2).refusal("p1", START) == "not_host"


def test_a_game_needs_four_connected_players():
    table = lobby(2, 2)
    table.away.add("p3")
    table.gather()
    assert table.refusal("p0", START) == table.stage.obstacle == "too_few_players"


def test_spectators_and_displays_do_not_count_towards_the_four():
    table = lobby(1, 1, 3)
    table.do("p2", Watch())
    table.displays.add("p3")
    table.gather()
    assert table.stage == Lobby("too_few_players")


@pytest.mark.parametrize("seed", range(5))
def test_choices_stand_and_the_undecided_join_the_smaller_team(seed):
    table = lobby(3, 0, 3, seed)
    table.do("p0", START)
    assert [player.team for player in table.room.players] == [RED] * 3 + [BLUE] * 3


def test_the_undecided_are_shuffled():
    def teams(seed):
        table = lobby(0, 0, 4, seed)
        table.do("p0", START)
        return tuple(player.team for player in table.room.players)

    assert len(set(map(teams, range(40)))) == 6


def test_four_against_two_starts():
    table = lobby(4, 2)
    table.do("p0", START)
    assert sizes(table) == [4, 2]


def test_three_against_one_is_refused_with_the_reason():
    assert lobby(3, 1).refusal("p0", START) == "team_too_small"


def test_a_team_with_no_captain_gets_its_earliest_member():
    table = lobby(2, 2)
    table.do("p3", Sit(BLUE, captain=True))
    table.do("p0", START)
    assert [captain(table.room.players, team).id for team in Team] == ["p0", "p3"]


def test_ten_play_and_further_people_watch():
    table = lobby(0, 0, 12)
    table.do("p0", START)
    assert sizes(table) == [5, 5]
    assert [player.role for player in table.room.players[10:]] == [Role.SPECTATOR] * 2
    assert table.refusal("p11", Sit(RED)) == "table_full"


def test_a_shuffle_makes_even_teams_with_captains():
    table = lobby(5, 0, 2)
    table.do("p0", Shuffle())
    assert sorted(sizes(table)) == [3, 4]
    assert all(captain(table.room.players, team) for team in Team)


def test_a_board_of_repeated_words_is_refused():
    assert lobby(2, 2).refusal("p0", Start(("Елка", *WORDS[:24]))) == "bad_words"


def test_a_new_game_keeps_the_settings_and_clears_the_teams():
    table = Table.playing(timers=Timers(30, 60))
    table.do("rc", NewGame())
    assert table.stage == Lobby(None)
    assert table.room.settings.timers == Timers(30, 60)
    assert {player.role for player in table.room.players} == {Role.UNDECIDED}


def test_bots_count_towards_the_four_and_a_person_can_take_ones_place():
    table = lobby(1, 0)
    for team, leads in [(RED, True), (BLUE, True), (BLUE, False)]:
        table.do("p0", AddBot(team, leads, Style.BOLD))
    table.do("p0", START)
    table.arrive("late")
    table.do("late", Relieve("bot-2"))
    assert captain(table.room.players, BLUE).id == "late"
    assert table.player("bot-2") is None


def test_the_adult_pack_waits_for_everyone_spectators_too():
    table = lobby(2, 2, 1)
    table.do("p4", Watch())
    table.do("p0", ADULT)
    for who in table.people:
        table.do(who, ConfirmAge(who != "p4"))
    assert table.refusal("p0", START) == "age_unconfirmed"
    table.do("p4", ConfirmAge(True))
    table.do("p0", START)
    assert isinstance(table.stage, Playing)


def test_a_latecomer_confirms_before_any_adult_word_reaches_them():
    table = lobby(2, 2)
    table.do("p0", ADULT)
    for who in table.people:
        table.do(who, ConfirmAge(True))
    table.do("p0", START)
    table.arrive("late")
    assert table.view("late").stage == AgeGate()
    assert table.refusal("late", Sit(RED)) == "age_unconfirmed"
    table.do("late", ConfirmAge(True))
    assert isinstance(table.view("late").stage, Playing)
