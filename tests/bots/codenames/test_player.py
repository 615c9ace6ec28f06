from bots.codenames.player import CodenamesBot
from tests.support.codenames import Table


def test_one_bot_speaks_for_a_teams_bots():
    table = Table("rc", "bc", bots=["ro", "bo", "ro", "bo"])
    assert all(CodenamesBot().wait(view, bot) is None for bot, view in table.authority.bot_views().items())
    table.clue()
    bots = [each.id for each in table.game.operatives(table.team)]
    assert [CodenamesBot().wait(table.view(bot), bot) for bot in bots] == [1.6, None]
