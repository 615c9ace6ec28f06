from base.game import HOST
from engine.codenames.actions import EndTurn, Open, SetPaused, SetTimers
from engine.codenames.options import Options, Timers
from engine.codenames.turns import Ending, Pause
from tests.support.codenames import Table


def test_both_timers_are_off_by_default():
    assert Options().timers == Timers(None, None)
    table = Table.playing()
    table.wait(10_000)
    assert (table.game.past, table.game.time_left) == ((), None)


def test_each_own_agent_adds_fifteen_seconds_with_no_cap():
    table = Table.playing(timers=Timers(guess=30))
    table.clue()
    table.wait(5)
    for _ in range(6):
        table.open(table.team.colour)
    assert table.game.time_left == 25 + 6 * 15


def test_when_either_timer_runs_out_the_turn_passes():
    table = Table.playing(timers=Timers(30, 45))
    first = table.team
    table.wait(30)
    assert (table.team, table.game.time_left) == (first.other, 30)
    table.clue()
    table.wait(45)
    assert (table.team, table.game.past[-1].ending) == (first, Ending.EXPIRED)


def test_a_long_silence_expires_one_turn_only():
    table = Table.playing(timers=Timers(clue=30))
    table.wait(500)
    assert len(table.game.past) == 1


def test_four_expiries_in_a_row_with_no_move_pause_the_game():
    table = Table.playing(timers=Timers(clue=30))
    for _ in range(3):
        table.wait(30)
    table.clue()
    table.do(table.operative, EndTurn())
    for _ in range(4):
        assert table.game.pause is None
        table.wait(30)
    assert (table.game.pause, table.standing.time_left) == (Pause.IDLE, None)


def test_a_changed_timer_restarts_or_stops_and_the_other_is_left_alone():
    table = Table.playing(timers=Timers(clue=30))
    table.wait(10)
    for timers, left in [(Timers(30, 90), 20), (Timers(60, 90), 60), (Timers(None, 90), None)]:
        table.do(HOST, SetTimers(timers))
        assert table.game.time_left == left


def test_a_pause_stops_clocks_and_moves():
    table = Table.playing(timers=Timers(guess=30))
    table.clue()
    table.wait(10)
    assert table.refusal("bo", SetPaused(True)) == "not_host"
    table.do(HOST, SetPaused(True))
    table.wait(100)
    assert table.refusal(table.operative, Open(0)) == "paused"
    table.do(HOST, SetPaused(False))
    table.wait(5)
    assert table.game.time_left == 15
