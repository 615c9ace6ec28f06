from dataclasses import replace

from engine.codenames import room as rooms
from engine.codenames.actions import Abandon, AddBot, Appoint, Relieve, SetPaused, Sit, Watch
from engine.codenames.cards import Team
from engine.codenames.players import Role, Style
from engine.codenames.settings import ADULT_PACK, Settings, Timers, WordChoice
from engine.codenames.turns import Pause
from tests.support.codenames import Table

RED, BLUE = Team


def test_someone_who_arrives_during_a_game_watches_and_may_sit_as_an_operative():
    table = Table.playing()
    table.arrive("late")
    assert table.player("late").role is Role.SPECTATOR
    assert table.view("late").seats == (Sit(RED), Sit(BLUE))
    table.do("late", Sit(BLUE))
    assert (table.player("late").role, table.stage.pause) == (Role.OPERATIVE, None)


def test_a_disconnected_player_keeps_their_seat():
    table = Table.playing()
    table.away.add("bc")
    table.gather()
    assert (table.player("bc").role, table.player("bc").present, table.stage.pause) == (
        Role.CAPTAIN,
        False,
        None,
    )


def test_when_a_captain_is_removed_the_game_pauses_the_earliest_member_leads_and_the_clue_stands():
    table = Table.playing("bo2")
    table.clue(2)
    table.leave("bc")
    assert (table.stage.pause, table.player("bo").role) == (Pause.NEW_CAPTAIN, Role.CAPTAIN)
    assert table.stage.turn.clue.number == 2


def test_a_captain_who_leaves_is_followed_by_someone_who_is_there():
    table = Table.playing("bo2")
    table.away.add("bo")
    table.leave("bc")
    assert (table.player("bo").role, table.player("bo2").role) == (Role.OPERATIVE, Role.CAPTAIN)


def test_whoever_has_seen_the_key_cannot_guess_on_that_board():
    table = Table.playing("bo2")
    table.do("bc", Watch())
    assert table.refusal("bc", Sit(BLUE)) == "saw_key"
    table.leave("bc")
    table.arrive("bc")
    assert table.refusal("bc", Sit(RED)) == "saw_key"


def test_nobody_changes_team_or_role_during_a_game():
    table = Table.playing("ro2")
    assert table.refusal("ro", Sit(BLUE)) == table.refusal("ro", Sit(RED, captain=True)) == "seats_fixed"
    table.do("ro", Watch())
    assert table.refusal("ro", Sit(BLUE)) == "seats_fixed"


def test_a_team_below_two_waits_paused_for_someone_to_sit_down():
    table = Table.playing(timers=Timers(clue=30))
    table.leave("bo")
    assert (table.stage.pause, table.stage.ticking) == (Pause.SHORT_TEAM, False)
    assert table.refusal("rc", SetPaused(False)) == "team_too_small"
    table.arrive("late")
    table.do("late", Sit(BLUE))
    table.do("rc", SetPaused(False))
    assert table.stage.ticking


def test_the_host_may_end_the_game_with_no_winner():
    table = Table.playing()
    table.do("rc", Abandon())
    assert table.stage.winner is None


def test_the_host_replaces_a_captain_from_that_team_only():
    table = Table.playing("bo2")
    assert table.refusal("rc", Appoint(BLUE, "ro")) == "seats_fixed"
    table.do("rc", Appoint(BLUE, "bo2"))
    assert [table.player(who).role for who in ("bc", "bo2")] == [Role.SPECTATOR, Role.CAPTAIN]


def test_a_captains_view_is_enough_to_carry_on_and_an_operatives_is_not():
    table = Table.playing(timers=Timers(30, 30))
    table.clue(2)
    table.open(table.team.colour)
    table.wait(7)
    assert rooms.inherit(table.view("bc"), table.env) == replace(table.room, host="bc")
    assert not rooms.can_inherit(table.view("bo"))


def test_an_operative_cannot_reach_the_key_by_standing_up_and_relieving_a_bot_captain():
    table = Table.playing("bo2")
    table.do("rc", AddBot(BLUE, True, Style.BOLD))
    table.do("bo", Watch())
    assert table.refusal("bo", Relieve("bot-1")) == "seats_fixed"
    assert table.view("bo").relievable == ()
    table.do("bc", Relieve("bot-1"))
    assert table.player("bc").role is Role.CAPTAIN


def test_nobody_is_made_captain_of_an_adult_board_that_they_may_not_see():
    table = Table.playing()
    adults = tuple(replace(player, adult=True) for player in table.room.players)
    table.room = replace(table.room, players=adults, settings=Settings(WordChoice(frozenset({ADULT_PACK}))))
    table.arrive("late")
    assert table.refusal("rc", Appoint(BLUE, "late")) == "age_unconfirmed"
