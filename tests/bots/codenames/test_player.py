from bots.codenames.player import CodenamesBot
from engine.codenames.actions import AddBot
from engine.codenames.players import Style
from tests.support.codenames import Table


def guessing_with_bots(count):
    table = Table.playing()
    for _ in range(count):
        table.do("rc", AddBot(table.team, False, Style.CAREFUL))
    table.clue()
    return table


def test_a_bot_gives_a_teammate_who_is_away_time_to_come_back():
    table = guessing_with_bots(1)
    assert CodenamesBot().wait(table.view("bot-1")) == 1.6
    table.away.add(table.operative)
    table.gather()
    assert CodenamesBot().wait(table.view("bot-1")) == 12


def test_one_bot_speaks_for_a_teams_bots():
    table = guessing_with_bots(2)
    assert [CodenamesBot().wait(table.view(bot)) for bot in ("bot-1", "bot-2")] == [1.6, None]
