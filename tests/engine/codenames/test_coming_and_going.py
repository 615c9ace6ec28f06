import pytest

from base.game import HOST
from engine.codenames.actions import Appoint, CallBot, DropBot, Forfeit, SayClue, SetPaused
from engine.codenames.cards import Team
from engine.codenames.options import Timers
from engine.codenames.turns import Pause
from engine.room.actions import GoOn, Sit, Watch
from tests.support.codenames import GREEK, Table

RED, BLUE = Team


def side(table, team=BLUE):
    """The captain first."""
    return [each.id for each in (table.game.captain(team), *table.game.operatives(team))]


def test_a_latecomer_sits_as_an_operative_with_no_pause_and_in_a_bots_place_if_there_is_one():
    table = Table("rc", "ro", "bc")
    for who, team in (("late", RED), ("later", BLUE)):
        table.arrive(who)
        table.do(who, Sit(who, team.number))
    assert (side(table, RED), side(table), table.game.pause) == (["rc", "ro", "late"], ["bc", "later"], None)


def test_a_latecomer_may_relieve_a_bot_captain_and_no_other():
    table = Table("rc", "ro", "bo")
    table.arrive("late")
    assert table.refusal("late", Sit("late", 0, "captain")) == "seats_fixed"
    table.do("late", Sit("late", 1, "captain"))
    assert (side(table), table.game.pause) == (["late", "bo"], Pause.NEW_CAPTAIN)


def test_a_disconnected_player_keeps_their_seat():
    table = Table.playing()
    table.lose("bc")
    assert (side(table), table.game.pause) == (["bc", "bo"], None)


def test_when_a_captain_is_removed_the_game_pauses_the_earliest_member_leads_and_the_clue_stands():
    table = Table.playing("bo2")
    table.clue(2)
    table.leave("bc")
    assert (side(table), table.game.pause, table.game.turn.clue.number) == (
        ["bo", "bo2"],
        Pause.NEW_CAPTAIN,
        2,
    )


def test_whoever_has_seen_the_key_cannot_guess_on_that_board():
    table = Table.playing("bo2")
    table.leave("bc")
    table.arrive("bc")
    assert table.refusal("bc", Sit("bc", 1)) == "saw_secret"


def test_nobody_changes_team_or_reaches_the_key_by_standing_up_or_leaving():
    table = Table.playing("bo2")
    table.do(HOST, CallBot(BLUE, captain=True))
    table.do("bo", Watch("bo"))
    table.leave("bo")
    table.arrive("bo")
    assert table.refusal("bo", Sit("bo", 0)) == table.refusal("bo", Sit("bo", 1, "captain")) == "seats_fixed"
    table.do("bo", Sit("bo", 1))
    assert side(table) == ["bot-1", "bo2", "bo"]


def test_a_team_left_short_gets_a_bot_and_plays_on():
    table = Table.playing()
    table.leave("bo")
    assert (side(table), table.game.pause) == (["bc", "bot-1"], None)


def test_on_a_board_that_bots_cannot_read_a_short_team_waits_paused_for_someone():
    table = Table.playing(timers=Timers(clue=30), words=GREEK)
    table.leave("bo")
    assert (table.game.pause, table.standing.time_left) == (Pause.SHORT_TEAM, None)
    assert table.refusal(HOST, SetPaused(False)) == table.refusal(HOST, CallBot(BLUE)) == "not_now"
    table.arrive("late")
    table.do("late", Sit("late", 1))
    table.do(HOST, SetPaused(False))
    assert table.standing.time_left == 30


def test_the_host_may_count_a_loss_for_a_short_team_and_no_other():
    table = Table.playing(words=GREEK)
    assert table.refusal(HOST, Forfeit()) == "not_now"
    table.leave("bo")
    table.do(HOST, Forfeit())
    assert table.standing.winners == {"rc", "ro"}


def test_the_host_replaces_a_captain_from_that_team_or_from_the_spectators():
    table = Table.playing("bo2")
    assert table.refusal(HOST, Appoint(BLUE, "ro")) == "seats_fixed"
    table.do(HOST, Appoint(BLUE, "bo2"))
    assert side(table) == ["bo2", "bo"]
    table.arrive("late")
    table.do(HOST, Appoint(BLUE, "late"))
    assert side(table) == ["late", "bo"]
    assert table.refusal(HOST, Appoint(RED, "bc")) == "seats_fixed"


def test_the_host_drops_only_a_bot_that_its_team_can_spare():
    table = Table("rc", "ro", "bc", bots=["bo", "ro"])
    assert table.refusal(HOST, DropBot("bot-1")) == table.refusal(HOST, DropBot("ro")) == "not_now"
    table.do(HOST, DropBot("bot-2"))
    assert table.standing.bots == {"bot-1"}


def test_a_bot_stands_in_for_one_move_of_someone_who_is_away():
    table = Table("ro", "rc", "bc", "bo")
    table.lose(captain := table.captain)
    table.do(HOST, GoOn())
    assert table.standing.stand_ins == {captain}
    table.clue()
    assert not table.standing.stand_ins


@pytest.mark.parametrize("more", [{"words": GREEK}, {}])
def test_the_turn_passes_where_a_bot_could_not_read_the_board_or_hear_the_clue(more):
    table = Table.playing(**more)
    team = table.team
    table.clue() if more else table.do(table.captain, SayClue(1))
    table.lose(table.operative)
    table.do(HOST, GoOn())
    assert table.team is team.other


def test_a_captains_view_is_enough_to_carry_on_and_an_operatives_is_not():
    table = Table.playing(timers=Timers(30, 30))
    table.clue(2)
    table.open(table.team.colour)
    table.wait(7)
    before = table.game
    assert table.sight("bo").keeps == "lobby"
    table.take_over("bc")
    assert table.game == before
