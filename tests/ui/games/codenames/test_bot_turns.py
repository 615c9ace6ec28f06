from engine.codenames.actions import AddBot
from engine.codenames.players import Style
from tests.support.codenames import Table
from tests.support.device import ROOT
from ui.games.codenames import bot_turns
from ui.words import lexicon


def test_a_bot_gives_a_teammate_who_is_away_time_to_come_back():
    table = Table.playing()
    table.do("rc", AddBot(table.team, False, Style.CAREFUL))
    table.clue()
    model = bot_turns.BotTurns(lexicon.read((ROOT / lexicon.PATH).read_bytes()), asked=True)
    model, (to_mark,) = bot_turns.observe(model, [table.view("bot-1")], None)
    table.away.add(table.operative)
    table.gather()
    model, (to_open,) = bot_turns.observe(model, [table.view("bot-1")], None)
    assert (to_mark.seconds, to_open.seconds) == (1.6, 12)
    assert bot_turns.update(model, to_mark.message, None) == (model, ())
